import { type Seat, sum } from "../../../core/types.ts";
import { sureWinner } from "../../../games/dice-roller/choices.ts";
import {
  type DiceRollerRecord,
  type DiceRollerView,
  other,
  type PairSeat,
} from "../../../games/dice-roller/types.ts";
import type { Mood, Reaction } from "../../pieces/characters/character.ts";
import { afterResult, byLead, type Moods } from "../../table/moods.ts";
import type { Step } from "../../table/table-link.ts";

const AVERAGE_FACE = 3.5;

export function moodOf(view: DiceRollerView, seat: PairSeat): Mood {
  if (view.phase === "over") return afterResult(view.leader, seat);
  if (view.phase === "tied") return "worried";
  if (view.phase === "betting") return afterResult(view.result?.winner ?? null, seat);
  view.phase satisfies "throwing" | "choosing" | "doubled";
  if (sureWinner(view) === other(seat)) return "dismayed";
  const abovePar = (of: PairSeat): number =>
    view.totals[of] - view.throws[of].length * view.dice * AVERAGE_FACE;
  return byLead(abovePar(seat) - abovePar(other(seat)));
}

/** The seat whose character speaks: the one to move, between games each in turn, and at the end the winner. */
export function speakerOf(view: DiceRollerView): number | null {
  if (view.phase === "over") return view.leader;
  return view.phase === "betting" ? view.gamesSettled % 2 : view.turn;
}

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
