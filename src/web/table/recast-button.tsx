import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entrant } from "../../core/game.ts";
import { readName } from "../../core/names.ts";
import { attempt } from "../../core/refusal.ts";
import type { Seat } from "../../core/types.ts";
import * as say from "../../i18n/compiled/stage.ts";
import type { Character } from "../pieces/characters/character.ts";
import { CastButtons, pickCharacter } from "../pieces/characters/picker.tsx";
import { showDialog } from "../ui/dialog.tsx";
import { problemOf, TextField } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";

const PENCIL = "m5 19 1-4L16 5l3 3L9 18z";

interface Props {
  seat: Seat;
  name: string;
  /** Every seat's character. */
  cast: Character[];
  recast(entrant: Entrant): void;
}

/** Lies over a player's own portrait, and changes their character. A solo player sets their name there too. */
export function RecastButton({ seat, name, cast, recast }: Props): VNode {
  const own = cast[seat] as Character;
  const isSolo = cast.length === 1;

  const change = async (): Promise<void> => {
    const taken = cast.filter((other) => other !== own).map(({ id }) => id);
    let typed = name;
    const character = await (isSolo
      ? showDialog(
          say.whoPlays(),
          <SoloForm name={name} character={own.id} onName={(text) => (typed = text)} />,
        )
      : pickCharacter(own.id, taken));
    if (character) recast({ name: readName(typed), character });
  };

  return (
    <button
      type="button"
      class="cover recast"
      aria-label={isSolo ? say.recast() : say.character({ seat: seat + 1, name: own.name() })}
      aria-haspopup="dialog"
      onClick={change}
    >
      {isSolo && <Icon path={PENCIL} />}
    </button>
  );
}

interface FormProps {
  name: string;
  character: string;
  onName(typed: string): void;
}

function SoloForm({ name, character, onName }: FormProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState(name);
  const problem = problemOf(attempt(() => readName(typed)));

  // The browser keeps the dialog open for as long as the name is refused.
  useLayoutEffect(() => ref.current?.querySelector("input")?.setCustomValidity(problem ?? ""), [problem]);

  const type = (text: string): void => {
    setTyped(text);
    onName(text);
  };

  return (
    <>
      <div ref={ref} class="own-name">
        <TextField
          label={say.yourName()}
          caption={say.yourName()}
          value={typed}
          problem={problem}
          onInput={type}
        />
        {/* As the first button, it is the one that Enter presses. */}
        <button type="submit" class="button go" value={character}>
          {say.done()}
        </button>
      </div>
      <CastButtons current={character} />
    </>
  );
}
