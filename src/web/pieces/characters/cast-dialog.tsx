import type { VNode } from "preact";
import * as say from "../../../messages/compiled/characters.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";
import { CAST } from "./cast.ts";
import { Portrait } from "./portrait.tsx";

/** Asks for a character other than those `taken`. Gives "" if none was picked. */
export function pickCharacter(current: string, taken: readonly string[] = []): Promise<string> {
  return showDialog(
    say.pick(),
    <>
      <CastButtons current={current} taken={taken} />
      <CloseButton />
    </>,
  );
}

/** Each closes its dialog with a character's id. */
export function CastButtons({ current, taken = [] }: { current: string; taken?: readonly string[] }): VNode {
  return (
    <div class="cast">
      {CAST.filter(({ id }) => !taken.includes(id)).map(({ id, name }) => (
        <button key={id} type="submit" value={id} aria-current={id === current} autofocus={id === current}>
          <Portrait character={id} mood={id === current ? "delighted" : "waiting"} />
          {name()}
        </button>
      ))}
    </div>
  );
}
