import type { Seat } from "../../core/words.ts";
import type { Mood } from "../pieces/characters/character.ts";

/** How a game moves its characters. */
export interface Moods<View> {
  moodOf(view: View, seat: Seat): Mood;
  /** One character speaks at a time. */
  speakerOf(view: View): Seat | null;
}

export function afterResult(winner: Seat | null, seat: Seat): Mood {
  if (winner === null) return "waiting";
  return winner === seat ? "delighted" : "dismayed";
}

export function byLead(lead: number): Mood {
  if (Math.abs(lead) < 1) return "waiting";
  return lead > 0 ? "hopeful" : "worried";
}
