/** Who plays a race of more than two. Those who were removed wait behind the last seat, to be added again. */
import { defaultName } from "../../../../core/names.ts";
import type { Seat } from "../../../../core/words.ts";

export interface Party {
  names: string[];
  characters: string[];
  /** Whether the computer has each seat. */
  computers: boolean[];
  /** What each renamed computer is called. The name of the person whose seat it took stays in `names`. */
  nicknames: string[];
}

/** Moves a seat's player behind the others who play. A name that was never given follows the seat. */
export function without(
  { names, characters, computers, nicknames }: Party,
  seat: Seat,
  seats: number,
): Party {
  const staying = Array.from({ length: seats }, (_, each) => each).filter((each) => each !== seat);
  // The first seat is always a person's.
  const first = staying.filter((each) => !computers[each]).slice(0, 1);
  const order = [...new Set([...first, ...staying, seat])];
  const moved = <T>(list: T[]): T[] => [...order.map((from) => list[from] as T), ...list.slice(seats)];
  const given = names.map((name, at) => (name === defaultName(at) ? null : name));
  return {
    names: moved(given).map((name, at) => name ?? defaultName(at)),
    characters: moved(characters),
    computers: moved(computers).with(0, false),
    nicknames: moved(nicknames),
  };
}
