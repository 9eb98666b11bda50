/** The words that Dice Roller is told in. Only this game knows that it has two seats. */
import type { Coin, Face } from "../../core/words.ts";

/** Heads wins for the first seat, tails for the second. */
export const SEATS = [0, 1] as const;
export type PairSeat = (typeof SEATS)[number];

/** One of something for each seat. */
export type Pair<T> = [T, T];

type Plain = { type: "bet"; amount: number } | { type: "quit" };

export type DiceRollerMove = { seat: PairSeat } & (Plain | { type: "throw" } | { type: "flip" });

export type DiceRollerRecord = { seat: PairSeat } & (
  | Plain
  | { type: "throw"; faces: Face[] }
  | { type: "flip"; coin: Coin }
);

export type DiceRollerPhase = "betting" | "throwing" | "tied" | "over";

export interface GameResult {
  bet: number;
  totals: Pair<number>;
  coin: Coin | null;
  winner: PairSeat;
  forfeit?: true;
}

export interface DiceRollerView {
  game: "dice-roller";
  phase: DiceRollerPhase;
  /** The kinds of move that may come next. */
  allowed: DiceRollerMove["type"][];
  /** `gain` is counted from the start of the match, and `wins` in games. */
  players: Pair<{ name: string; money: number; gain: number; wins: number }>;
  dice: number;
  rolls: number;
  bet: number;
  betLimit: number;
  /** The last loss made the bet too high, so it dropped to the limit. */
  betDropped: boolean;
  turn: PairSeat;
  /** The game on the table. A settled game stays there, with its result, until the next throw. */
  throws: Pair<Face[][]>;
  totals: Pair<number>;
  result: GameResult | null;
  gamesSettled: number;
  /** Who has gained money in this match. */
  leader: PairSeat | null;
  quitter: PairSeat | null;
}

export interface DiceRollerReport {
  players: Pair<{ name: string; money: number }>;
  games: GameResult[];
  over: boolean;
}

export function other(seat: PairSeat): PairSeat {
  return seat === 0 ? 1 : 0;
}

export function perSeat<T>(make: (seat: PairSeat) => T): Pair<T> {
  return [make(0), make(1)];
}

/** The seat with the higher number, or null if they are level. */
export function ahead([a, b]: Pair<number>): PairSeat | null {
  if (a === b) return null;
  return a > b ? 0 : 1;
}

export function isInMidGame({ phase }: DiceRollerView): boolean {
  return phase !== "betting" && phase !== "over";
}
