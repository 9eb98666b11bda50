import { type Seat, sum } from "../../../../core/types.ts";
import type { DiceRollerRecord, DiceRollerView, PairSeat } from "../../../../games/dice-roller/types.ts";
import type { Step } from "../../../links/table-link.ts";
import type { Mood, Reaction } from "../../../pieces/characters/character.ts";
import type { Moods } from "../../../stage/moods.ts";
import { moodOf, speakerOf } from "../moods.ts";

/** A re-throw is lucky if its dice show this much on average. */
const LUCKY_FACE = 5;

/** The classic moods, and on top of them what the step's choice does to the players. */
export function moodsAfter(step: Step<DiceRollerView>): Moods<DiceRollerView> {
  return {
    moodOf(view, seat: PairSeat): Mood {
      if (view.phase === "doubled") return seat === view.turn ? "worried" : "hopeful";
      return reactionOf(step, seat) === "lucky" ? "delighted" : moodOf(view, seat);
    },
    speakerOf,
    reactionOf,
  };
}

export function reactionOf(step: Step<DiceRollerView>, seat: Seat): Reaction | undefined {
  const { view } = step;
  const record = step.record as DiceRollerRecord | null;
  if (record?.seat !== seat || view.phase === "over") return undefined;
  switch (record.type) {
    case "double":
      return "doubling";
    case "take":
      return "taking";
    case "drop":
      return "dropping";
    case "rethrow": {
      if (view.result) return view.result.winner === seat ? "lucky" : undefined;
      const isHigh = sum(record.faces) >= LUCKY_FACE * record.faces.length;
      return isHigh && moodOf(view, record.seat) !== "dismayed" ? "lucky" : undefined;
    }
    default:
      record.type satisfies "bet" | "throw" | "keep" | "flip" | "quit";
      return undefined;
  }
}
