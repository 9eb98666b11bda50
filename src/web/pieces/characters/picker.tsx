import type { VNode } from "preact";
import type { Seat } from "../../../core/words.ts";
import * as say from "../../../messages/compiled/characters.ts";
import { fetchedAhead } from "../../platform/lazy.tsx";
import { characterOf } from "./cast.ts";
import { Portrait } from "./portrait.tsx";

const fetchDialog = fetchedAhead(() => import("./cast-dialog.tsx"));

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
    const id = await (await fetchDialog()).pickCharacter(current.id, taken);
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
