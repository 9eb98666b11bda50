import type { View } from "../../core/game.ts";
import type { Seat } from "../../core/types.ts";
import type { Mood, Reaction } from "../pieces/characters/character.ts";
import type { Step } from "./table-link.ts";

/** How a game moves its characters. */
export interface Moods<V extends View> {
  moodOf(view: V, seat: Seat): Mood;
  /** One character speaks at a time. */
  speakerOf(view: V): Seat | null;
  /** What the last move gives a seat to say. Whoever reacts speaks instead of the speaker. */
  reactionOf?(step: Step<V>, seat: Seat): Reaction | undefined;
}

export function afterResult(winner: Seat | null, seat: Seat): Mood {
  if (winner === null) return "waiting";
  return winner === seat ? "delighted" : "dismayed";
}

export function byLead(lead: number): Mood {
  if (Math.abs(lead) < 1) return "waiting";
  return lead > 0 ? "hopeful" : "worried";
}
