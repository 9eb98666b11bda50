import { useState } from "preact/hooks";
import { defaultName } from "../../core/names.ts";
import type { Seat } from "../../core/words.ts";
import { castOf, computerNameOf } from "../pieces/characters/cast.ts";
import { prefer, preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";

/** One seat of a first window, as it is being filled in. */
export interface EntrantDraft {
  name: string;
  character: string;
  isComputer: boolean;
  setName(typed: string): void;
  setCharacter(id: string): void;
  /** Keeps the name for next time. */
  remember(name: string): void;
}

/** Against the computer, this seat has a draft of its own, so that a friend's name is not lost. */
export const RIVAL: Seat = 1;

/** Each seat, as it was last time. */
export function useEntrants(seats: number): EntrantDraft[] {
  const { names, characters, computer, computerCharacter, computerName } = useWatched(preferences);
  const [remembered] = useState(names);
  const [typed, setTyped] = useState<Record<Seat, string>>({});
  const [typedForComputer, setComputerName] = useState(computerName || undefined);

  const isComputer = (seat: Seat): boolean => computer && seat === RIVAL;
  const cast = castOf(
    Array.from({ length: seats }, (_, seat) => (isComputer(seat) ? computerCharacter : characters[seat])),
  );
  const ids = cast.map(({ id }) => id);
  const give = (seat: Seat, id: string): void =>
    prefer(
      isComputer(seat)
        ? { computerCharacter: id }
        : { characters: Object.assign([...ids], preferences.value.characters, { [seat]: id }) },
    );

  return cast.map((character, seat) => ({
    name: isComputer(seat)
      ? (typedForComputer ?? computerNameOf(character))
      : (typed[seat] ?? remembered[seat] ?? defaultName(seat)),
    character: character.id,
    isComputer: isComputer(seat),
    setName: isComputer(seat) ? setComputerName : (text) => setTyped({ ...typed, [seat]: text }),
    setCharacter(id): void {
      // Picking another's character swaps the two.
      if (id !== character.id && ids.includes(id)) give(ids.indexOf(id), character.id);
      give(seat, id);
    },
    remember: (name) =>
      prefer(
        isComputer(seat)
          ? // A computer that was not renamed goes by its character's name, whichever that is.
            { computerName: name === computerNameOf(character) ? "" : name }
          : { names: Object.assign([...preferences.value.names], { [seat]: name }) },
      ),
  }));
}
