/** Who plays a race of more than two. Those who were removed wait behind the last seat, to be added again. */
import { defaultName } from "../../../../core/names.ts";
import type { Seat } from "../../../../core/words.ts";

export interface Party {
  names: string[];
  characters: string[];
  /** Whether the computer has each seat. */
  computers: boolean[];
}

/** Moves a seat's player behind the others who play. A name that was never given follows the seat. */
export function without({ names, characters, computers }: Party, seat: Seat, seats: number): Party {
  const moved = <T>(list: T[]): T[] => list.toSpliced(seat, 1).toSpliced(seats - 1, 0, list[seat] as T);
  const given = names.map((name, at) => (name === defaultName(at) ? null : name));
  return {
    names: moved(given).map((name, at) => name ?? defaultName(at)),
    characters: moved(characters),
    // The first seat is always a person's.
    computers: moved(computers).with(0, false),
  };
}
