import { useState } from "preact/hooks";
import { type Pair, perSeat, type Seat } from "../../rules/words.ts";
import { characterOf } from "../characters/cast.ts";
import { prefer, preferences } from "../preferences.ts";
import { useWatched } from "../watched.ts";

/** One seat of a first window, as it is being filled in. */
interface EntrantDraft {
  name: string;
  character: string;
  setName(typed: string): void;
  setCharacter(id: string): void;
}

export function withSeat<T>(pair: readonly T[], seat: Seat, value: T): T[] {
  return pair.map((old, index) => (index === seat ? value : old));
}

/** Both seats, as they were last time. The computer has a draft of its own, so a friend's name is not lost. */
export function useEntrants(): Pair<EntrantDraft> {
  const { names, characters, computer, computerCharacter } = useWatched(preferences);
  const [typed, setTyped] = useState(names);
  const [computerName, setComputerName] = useState<string>();

  return perSeat((seat) => {
    if (seat === 1 && computer) {
      const { id, name } = characterOf(computerCharacter, seat);
      return {
        name: computerName ?? name,
        character: id,
        setName: setComputerName,
        setCharacter: (chosen) => prefer({ computerCharacter: chosen }),
      };
    }
    return {
      name: typed[seat] ?? "",
      character: characterOf(characters[seat], seat).id,
      setName: (text) => setTyped(withSeat(typed, seat, text)),
      setCharacter: (chosen) => prefer({ characters: withSeat(characters, seat, chosen) }),
    };
  });
}
