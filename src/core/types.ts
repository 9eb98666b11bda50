/** The types that all games share. */

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

export const COINS = ["heads", "tails"] as const;
export type Coin = (typeof COINS)[number];

/** A place at a table, counted from 0. */
export type Seat = number;

/** Who sits at the table. */
export const MODES = ["shared", "computer", "online"] as const;
export type Mode = (typeof MODES)[number];

/** How well the computer plays, where there is something to choose. */
export const LEVELS = ["easy", "good", "perfect"] as const;
export type Level = (typeof LEVELS)[number];

/** What a player means to do. Each game has its own kinds, and all of them have "quit". */
export interface Move {
  type: string;
  seat: Seat;
  [detail: string]: unknown;
}

/** A move together with what chance gave it. */
export interface MoveRecord extends Move {
  faces?: Face[];
  coin?: Coin;
}

/** Against the computer or online, whoever quits in mid-game loses it, so that nobody escapes a loss. */
export function isQuittingFree(mode: Mode): boolean {
  return mode === "shared";
}

/** The seats of a list that has something for each. */
export function seatsOf(list: readonly unknown[]): Seat[] {
  return [...list.keys()];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
