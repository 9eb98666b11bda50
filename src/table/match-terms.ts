import { type Plan, type Position, standingOf } from "../core/game.ts";

/** The most games that a match plays by itself. It keeps every result, so it cannot go on for ever. */
export const MAX_GAMES = 100_000;

/** A plan, and the choices that let it play itself. */
export interface MatchTerms {
  plan: Plan;
  /** A match's opening bet. */
  bet?: number;
  /** How many games of a match are played at most. */
  games?: number;
}

/** Whether the match is over, or has had its number of games. */
export function isPlayedOut(position: Position, { games }: MatchTerms): boolean {
  return position.view.phase === "over" || (games !== undefined && standingOf(position).games === games);
}
