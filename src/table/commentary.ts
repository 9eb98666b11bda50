/** The sentences in which the screen and the terminal tell a game. */

import { inSentence } from "../core/names.ts";
import { count, grouped, listed } from "../core/text.ts";
import { ahead, FACES, type MoveRecord, other, perSeat, SEATS, type Seat } from "../core/words.ts";
import type { DiceRollerView, GameResult } from "../games/dice-roller/rules.ts";
import type { UniqueSixView } from "../games/unique-six/rules.ts";
import type { View } from "./table.ts";

export function nameAt(view: View, seat: Seat): string {
  return inSentence(view.players[seat]?.name ?? "");
}

/** The seat that is sure of a Dice Roller game under way, whatever is still thrown. */
export function sureWinner({ phase, totals, throws, dice, rolls }: DiceRollerView): Seat | null {
  if (phase !== "throwing") return null;
  const diceLeft = perSeat((seat) => (rolls - throws[seat].length) * dice);
  const isSure = (seat: Seat): boolean =>
    totals[seat] + diceLeft[seat] > totals[other(seat)] + diceLeft[other(seat)] * FACES.length;
  return SEATS.find(isSure) ?? null;
}

/** Whether the next throw is a Dice Roller game's last. */
export function isLastThrow({ phase, throws, rolls }: DiceRollerView): boolean {
  return phase === "throwing" && throws[0].length === rolls;
}

/** One line on how things stand: what is at stake, or how it ended. */
export function stakes(view: View): string {
  return view.game === "dice-roller" ? diceRollerStakes(view) : uniqueSixStakes(view);
}

/** What a move did, given the view after it. */
export function tell(record: MoveRecord, view: View): string {
  const name = nameAt(view, record.seat);
  if (record.type === "bet") return `The bet is ${grouped(record.amount)}.`;
  if (record.type === "flip") return `The coin shows ${record.coin}.`;
  if (record.type === "quit")
    return view.game === "dice-roller" ? "The match is ended." : "The game is ended.";
  const faces = listed(record.faces, "and");
  if (view.game === "dice-roller")
    return `${name} rolls ${faces}, for a total of ${view.totals[record.seat]}.`;
  const who = view.players.length === 1 ? "You roll" : `${name} rolls`;
  return `${who} ${faces}, ${view.last?.isNew ? "a new face" : "a repeat"}.`;
}

export function congratulations(rolls: number): string {
  return `Congratulations, you have taken ${rolls} rolls to get one of each number between 1 and 6.`;
}

/** "Ann has 90, Bo has 110." */
export function standing(view: DiceRollerView): string {
  return `${perSeat((seat) => `${nameAt(view, seat)} has ${grouped(view.players[seat].money)}`).join(", ")}.`;
}

/** The result that a move brought about, given the view after it. An older one may still be on the table. */
export function settledBy(record: MoveRecord | null, { result }: DiceRollerView): GameResult | null {
  if (!record || record.type === "bet") return null;
  return record.type !== "quit" || result?.forfeit ? result : null;
}

/** How the game on the table was settled, if it was. */
export function outcome(view: DiceRollerView): string {
  if (!view.result) return "";
  const { winner, bet, totals, coin, forfeit } = view.result;
  const wins = `${nameAt(view, winner)} wins ${grouped(bet)}`;
  if (forfeit) return `${wins}, as ${nameAt(view, other(winner))} quit.`;
  if (coin) return `${wins} on ${coin}.`;
  return `${wins}, with ${totals[winner]} against ${totals[other(winner)]}.`;
}

/** Who won a match that is over. */
export function verdict(view: DiceRollerView): string {
  return view.leader === null ? "The match is a draw." : `${nameAt(view, view.leader)} wins the match!`;
}

/** The second line of a race's report. */
export function rollsTogether(view: UniqueSixView): string {
  return `Both players together took ${count(view.totalRolls, "roll")}.`;
}

function diceRollerStakes(view: DiceRollerView): string {
  const { phase, totals, bet, dice } = view;
  if (phase === "over") {
    // A result from before a quit is no news.
    return view.quitter === null || view.result?.forfeit
      ? `${outcome(view)} ${verdict(view)}`
      : verdict(view);
  }
  if (phase === "tied") return `A tie! Heads, ${nameAt(view, 0)} wins. Tails, ${nameAt(view, 1)} wins.`;
  if (phase === "betting") {
    if (view.betDropped) return `${outcome(view)} The bet drops to ${grouped(bet)}.`;
    return outcome(view) || `The higher total wins ${grouped(bet)}.`;
  }

  const sure = sureWinner(view);
  if (sure !== null) {
    // With the last throw in hand, B can be sure of the game before taking the lead.
    if (sure !== ahead(totals)) return `${nameAt(view, sure)} wins with any throw.`;
    return `${nameAt(view, other(sure))} can't catch up.`;
  }
  const gap = totals[0] - totals[1];
  if (isLastThrow(view)) {
    if (gap === dice * FACES.length) return `${nameAt(view, 1)} needs ${gap} to tie.`;
    return `${nameAt(view, 1)} needs ${gap + 1} to win, ${gap} to tie.`;
  }
  if (gap === 0) return `Level at ${totals[0]}.`;
  return `${nameAt(view, gap > 0 ? 0 : 1)} leads by ${Math.abs(gap)}.`;
}

function uniqueSixStakes(view: UniqueSixView): string {
  const { players, winner, quitter, turn } = view;
  const isSolo = players.length === 1;
  if (winner === null && quitter !== null) return "The game was quit, so nobody wins.";
  if (winner !== null) {
    const rolls = players[winner]?.rolls ?? 0;
    if (isSolo) return congratulations(rolls);
    if (quitter !== null) return `${nameAt(view, winner)} wins, as ${nameAt(view, quitter)} quit.`;
    return `${nameAt(view, winner)} wins in ${rolls} rolls!`;
  }

  const missing = FACES.filter((face) => !players[turn]?.faces.includes(face));
  const needs = isSolo ? "You need" : `${nameAt(view, turn)} needs`;
  if (missing.length === FACES.length) return `${needs} all six faces.`;
  return missing.length === 1 ? `${needs} only a ${missing[0]}.` : `${needs} ${listed(missing, "and")}.`;
}
