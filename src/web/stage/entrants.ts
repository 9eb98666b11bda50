import { useState } from "preact/hooks";
import type { Seat } from "../../core/words.ts";
import { other, type Pair, perSeat } from "../../games/dice-roller/words.ts";
import { castOf } from "../pieces/characters/cast.ts";
import type { Character } from "../pieces/characters/character.ts";
import { prefer, preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";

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

/** Gives a seat a name or a character. If the other seat had it, the two swap. */
export function swappedIn(pair: readonly string[], seat: Seat, value: string): string[] {
  return withSeat(
    pair.map((old) => (old === value ? (pair[seat] ?? old) : old)),
    seat,
    value,
  );
}

/** Both seats, as they were last time. The computer has a draft of its own, so a friend's name is not lost. */
export function useEntrants(): Pair<EntrantDraft> {
  const { names, characters, computer, computerCharacter, computerName } = useWatched(preferences);
  const [typed, setTyped] = useState(names);
  const [typedForComputer, setComputerName] = useState(computerName || undefined);

  const isComputer = (seat: Seat): boolean => seat === 1 && computer;
  const cast = castOf([characters[0], computer ? computerCharacter : characters[1]]) as Pair<Character>;
  const give = (seat: Seat, id: string): void =>
    prefer(
      isComputer(seat)
        ? { computerCharacter: id }
        : { characters: withSeat(preferences.value.characters, seat, id) },
    );

  return perSeat((seat) => ({
    name: isComputer(seat) ? (typedForComputer ?? cast[seat].name) : (typed[seat] ?? ""),
    character: cast[seat].id,
    setName: isComputer(seat) ? setComputerName : (text) => setTyped(withSeat(typed, seat, text)),
    setCharacter(id): void {
      // Picking the other's character swaps the two.
      if (id === cast[other(seat)].id) give(other(seat), cast[seat].id);
      give(seat, id);
    },
  }));
}
