import type { Plan } from "./save.ts";
import type { View } from "./table.ts";

/** The most games that a match plays by itself. It keeps every result, so it cannot go on for ever. */
export const MAX_GAMES = 100_000;

/** A plan, and the choices that let it play itself. */
export interface MatchTerms {
  plan: Plan;
  /** Dice Roller's opening bet. */
  bet?: number;
  /** How many games of Dice Roller are played at most. */
  games?: number;
}

/** Whether the match is over, or has had its number of games. */
export function isPlayedOut(view: View, { games }: MatchTerms): boolean {
  return view.phase === "over" || (view.game === "dice-roller" && view.gamesSettled === games);
}
