import type { VNode } from "preact";
import type { Seat } from "../../rules/words.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { CAST, characterOf } from "./cast.ts";
import { Portrait } from "./portrait.tsx";

interface Props {
  seat: Seat;
  value: string | undefined;
  onChange(id: string): void;
}

export function CharacterPicker({ seat, value, onChange }: Props): VNode {
  const current = characterOf(value, seat);

  const pick = async (): Promise<void> => {
    const id = await showDialog(
      "Pick a character",
      <>
        <div class="cast">
          {CAST.map(({ id, name }) => (
            <button
              key={id}
              type="submit"
              value={id}
              aria-current={id === current.id}
              autofocus={id === current.id}
            >
              <Portrait character={id} mood={id === current.id ? "delighted" : "waiting"} />
              {name}
            </button>
          ))}
        </div>
        <CloseButton />
      </>,
    );
    if (id) onChange(id);
  };

  return (
    <button type="button" class="picker" onClick={pick}>
      <Portrait character={current.id} mood="hopeful" />
      <span>
        <span class="unseen">Character {seat + 1}: </span>
        {current.name}
      </span>
    </button>
  );
}
