/** The words that Dice Roller is told in. Only this game knows that it has two seats. */
import { type Coin, type Face, sum } from "../../core/types.ts";

/** Heads wins for the first seat, tails for the second. */
export const SEATS = [0, 1] as const;
export type PairSeat = (typeof SEATS)[number];

/** One of something for each seat. */
export type Pair<T> = [T, T];

export const HOUSE_RULES = ["rethrow", "double"] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

type Plain =
  | { type: "bet"; amount: number }
  | { type: "quit" }
  | { type: "keep" }
  | { type: "double" }
  | { type: "take" }
  | { type: "drop" };

/** `dice` are places in the throw, from 0 and ascending. */
type Rethrow = { type: "rethrow"; dice: number[] };

export type DiceRollerMove = { seat: PairSeat } & (Plain | Rethrow | { type: "throw" } | { type: "flip" });

export type DiceRollerRecord = { seat: PairSeat } & (
  | Plain
  | (Rethrow & { faces: Face[] })
  | { type: "throw"; faces: Face[] }
  | { type: "flip"; coin: Coin }
);

/** In "choosing" a throw waits to be kept or thrown again, and in "doubled" a double to be taken or dropped. */
export type DiceRollerPhase = "betting" | "throwing" | "choosing" | "doubled" | "tied" | "over";

export interface GameResult {
  bet: number;
  totals: Pair<number>;
  coin: Coin | null;
  winner: PairSeat;
  forfeit?: true;
  /** Under doubling, the money that moved. */
  stake?: number;
  dropped?: true;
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
  /** The seat that is waited for. Between games and on a tie, the one that throws next. */
  turn: PairSeat;
  /** The game on the table. A settled game stays there, with its result, until the next throw. */
  throws: Pair<Face[][]>;
  totals: Pair<number>;
  result: GameResult | null;
  gamesSettled: number;
  /** Who has gained money in this match. */
  leader: PairSeat | null;
  quitter: PairSeat | null;
  /** The number of games after which the match ends, if it has one. */
  length?: number;
  /** Left out of a classic game, like all that follows. */
  houseRules?: HouseRule[];
  /** Who throws first in the game on the table. */
  first?: PairSeat;
  /** Under re-throw: who still has theirs in the game on the table, and whether its latest throw is yet to stand. */
  rethrows?: Pair<boolean>;
  waiting?: boolean;
  /** Under doubling: what the game is played for. A double counts once it is taken. */
  stake?: number;
  /** Under doubling: who alone may double next, or null if either may. */
  owner?: PairSeat | null;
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

/** What a throw adds to its player's total. */
export function scoreOf(faces: readonly Face[]): number {
  return sum(faces);
}

/** How many throws the game on the table has had. */
export function throwsMade({ throws }: Pick<DiceRollerView, "throws">): number {
  return throws[0].length + throws[1].length;
}

/** The throw that waits for its choice, or else no faces. */
export function waitingThrow({ waiting, throws, turn }: DiceRollerView): Face[] {
  return (waiting && throws[turn].at(-1)) || [];
}

export function isInMidGame({ phase }: DiceRollerView): boolean {
  return phase !== "betting" && phase !== "over";
}
