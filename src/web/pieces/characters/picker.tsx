import type { VNode } from "preact";
import type { Seat } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/characters.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";
import { CAST, characterOf } from "./cast.ts";
import { Portrait } from "./portrait.tsx";

interface Props {
  seat: Seat;
  value: string | undefined;
  /** The characters of players at other screens. */
  taken?: readonly string[];
  onChange(id: string): void;
}

export function CharacterPicker({ seat, value, taken, onChange }: Props): VNode {
  const current = characterOf(value, seat);

  const pick = async (): Promise<void> => {
    const id = await pickCharacter(current.id, taken);
    if (id) onChange(id);
  };

  return (
    <button type="button" class="picker" onClick={pick}>
      <Portrait character={current.id} mood="hopeful" />
      <span>
        <span class="unseen">{say.ofSeat({ seat: seat + 1 })} </span>
        {current.name()}
      </span>
    </button>
  );
}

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
