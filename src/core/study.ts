/** What a game's mathematics gives: exact odds, and what a simulation counts. */
import type { Chance } from "./chance.ts";
import type { Seat } from "./words.ts";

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
  /** How a match ended: the last game's totals, and the money. */
  end?: { totals: number[]; money: number[] };
}

export interface Study<View> {
  odds(view: View): WinOdds | SoloOdds;
  /** What a trial came to, given its last view. */
  trialOf(view: View): Trial;
  /** A whole trial at once, where there is a quicker way than move by move. */
  shortcut?(seats: number, chance: Chance): Trial | undefined;
}
