/** A study is a game's mathematics: exact odds, and what a simulation counts. */
import type { Chance } from "./chance.ts";
import { FACES, type Face, type Level, type Move, type MoveRecord, type Seat, sum } from "./types.ts";

export interface WinOdds {
  /** Each seat's chance to win the game on the table, the coin included. */
  win: number[];
  /** The chance that it comes to the coin. */
  tie: number;
}

export interface SoloOdds {
  expectedRollsLeft: number;
}

/** One solo game, race or match, played by itself. */
export interface Trial {
  /** In a match, the seat that gained money. */
  winner: Seat | null;
  /** The winner's rolls, or the number of games in a match. */
  length: number;
  /** How a match ended: the last game's totals, the money, and what the first seat gained. */
  end?: { totals: number[]; money: number[]; gain: number };
}

/** One choice, and what it is worth to the chooser: the expected gain in money, or in a race the chance to win. */
export interface Advice<M = Move> {
  move: M;
  worth: number;
}

/** How one player did in one finished game. */
export interface Score {
  /** In the game's own unit: a total, or a number of rolls. */
  score: number;
  isWinner: boolean;
  /** After the game, where it is played for money. */
  money?: number;
  faces: readonly Face[];
}

export interface Study<View> {
  /** Left out where no exact odds are known. */
  odds?(view: View): WinOdds | SoloOdds;
  /** The choices of the seat that is waited for, best first. None where no best choice is claimed. */
  advice?(view: View): Advice[];
  /** What the computer does for that seat. Without an answer, it makes the usual move. */
  choose?(view: View, level: Level): Move | undefined;
  /** What a trial came to, given its last view. */
  trialOf(view: View): Trial;
  /** Each seat's score in the game that has just been settled, given that game's moves. */
  scoresOf(view: View, moves: readonly MoveRecord[]): Score[];
  /** A whole trial at once, where there is a quicker way than move by move. */
  shortcut?(seats: number, chance: Chance): Trial | undefined;
}

/** The chance of each total of this many dice, indexed by the total, by convolution: one die at a time. */
export function totalsOf(dice: number): number[] {
  const sides = FACES.length;
  let chances = [1];
  for (let thrown = 1; thrown <= dice; thrown++) {
    const next = new Array<number>(thrown * sides + 1).fill(0);
    // A total comes from the six below it, so a window slides along them. The upper half mirrors the
    // lower, which also avoids the rounding errors of subtracting large chances to leave tiny ones.
    let window = 0;
    for (let low = thrown, high = thrown * sides; low <= high; low++, high--) {
      window += (chances[low - 1] ?? 0) - (chances[low - 1 - sides] ?? 0);
      next[low] = next[high] = window / sides;
    }
    chances = next;
  }
  return chances;
}

/** The mean outcome of a list of chances or counts, whose index is the outcome. */
export function meanOf(weights: readonly number[]): number {
  return sum(weights.map((weight, outcome) => weight * outcome)) / sum(weights);
}
