/** The words that both games are told in. */

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** Heads wins for the first seat, tails for the second. */
export const COINS = ["heads", "tails"] as const;
export type Coin = (typeof COINS)[number];

export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One of something for each seat. */
export type Pair<T> = [T, T];

/** Who sits at the table. */
export const MODES = ["shared", "computer", "online"] as const;
export type Mode = (typeof MODES)[number];

/** What a player means to do. */
export type Move =
  | { type: "bet"; seat: Seat; amount: number }
  | { type: "throw"; seat: Seat }
  | { type: "flip"; seat: Seat }
  | { type: "quit"; seat: Seat };

/** A move together with what chance gave it. */
export type MoveRecord =
  | { type: "bet"; seat: Seat; amount: number }
  | { type: "throw"; seat: Seat; faces: Face[] }
  | { type: "flip"; seat: Seat; coin: Coin }
  | { type: "quit"; seat: Seat };

export interface Game<View, Report> {
  /** Checks a move and draws its faces. Changes nothing. */
  decide(move: Move): MoveRecord;
  /** The only way in which a game changes. Refuses a record that breaks the rules. */
  apply(record: MoveRecord): void;
  /** What is on the table now, as plain data. Costs the same however long the match. */
  view(): View;
  /** The results so far. */
  report(): Report;
}

/** Against the computer or online, whoever quits in mid-game loses it, so that nobody escapes a loss. */
export function isQuittingFree(mode: Mode): boolean {
  return mode === "shared";
}

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function perSeat<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}

/** The seat with the higher number, or null if they are level. */
export function ahead([a, b]: Pair<number>): Seat | null {
  if (a === b) return null;
  return a > b ? 0 : 1;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
