import { other, type Seat } from "../../core/words.ts";
import type { DiceRollerView } from "../../games/dice-roller/rules.ts";
import type { UniqueSixView } from "../../games/unique-six/rules.ts";
import { sureWinner } from "../../table/commentary.ts";
import type { View } from "../../table/table.ts";
import type { Mood } from "../pieces/characters/character.ts";

const AVERAGE_FACE = 3.5;
/** Most solo games are over by now. */
const LONG_GAME = 14;

export function moodOf(view: View, seat: Seat): Mood {
  return view.game === "dice-roller" ? diceRollerMood(view, seat) : uniqueSixMood(view, seat);
}

/** One character speaks at a time: whoever is to move, or at a result each in turn, and at the end the winner. */
export function speakerOf(view: View): Seat | null {
  if (view.game === "unique-six") return view.phase === "over" ? view.winner : view.turn;
  if (view.phase === "over") return view.leader;
  return view.phase === "betting" ? ((view.gamesSettled % 2) as Seat) : view.turn;
}

function diceRollerMood(view: DiceRollerView, seat: Seat): Mood {
  if (view.phase === "over") return afterResult(view.leader, seat);
  if (view.phase === "tied") return "worried";
  if (view.phase === "betting") return afterResult(view.result?.winner ?? null, seat);
  if (sureWinner(view) === other(seat)) return "dismayed";
  const abovePar = (of: Seat): number => view.totals[of] - view.throws[of].length * view.dice * AVERAGE_FACE;
  return byLead(abovePar(seat) - abovePar(other(seat)));
}

function uniqueSixMood({ phase, winner, players, last }: UniqueSixView, seat: Seat): Mood {
  if (phase === "over") return afterResult(winner, seat);
  const [own, rival] = [players[seat], players[other(seat)]];
  if (own && rival) return byLead(own.faces.length - rival.faces.length);
  if (last?.isNew) return "hopeful";
  return (own?.rolls ?? 0) > LONG_GAME ? "worried" : "waiting";
}

function afterResult(winner: Seat | null, seat: Seat): Mood {
  if (winner === null) return "waiting";
  return winner === seat ? "delighted" : "dismayed";
}

function byLead(lead: number): Mood {
  if (Math.abs(lead) < 1) return "waiting";
  return lead > 0 ? "hopeful" : "worried";
}
