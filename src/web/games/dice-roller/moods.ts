import { sureWinner } from "../../../games/dice-roller/choices.ts";
import { type DiceRollerView, other, type PairSeat } from "../../../games/dice-roller/types.ts";
import type { Mood } from "../../pieces/characters/character.ts";
import { afterResult, byLead } from "../../stage/moods.ts";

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

/** Whoever is to move, or at a result each in turn, and at the end the winner. */
export function speakerOf(view: DiceRollerView): number | null {
  if (view.phase === "over") return view.leader;
  return view.phase === "betting" ? view.gamesSettled % 2 : view.turn;
}
