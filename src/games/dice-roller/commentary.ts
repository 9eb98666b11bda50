/** The sentences in which the screen and the terminal tell a match. */

import { nameAt } from "../../core/game.ts";
import { FACES, isQuittingFree, type Mode, type MoveRecord } from "../../core/types.ts";
import * as say from "../../i18n/compiled/dice-roller.ts";
import * as sayRules from "../../i18n/compiled/house-rules.ts";
import { joined, listed } from "../../i18n/formats.ts";
import { foregone, isLastThrow, stakeOf, sureWinner } from "./choices.ts";
import type { DiceRollerRecord, DiceRollerView, GameResult, HouseRule } from "./types.ts";
import { ahead, isInMidGame, other, SEATS, waitingThrow } from "./types.ts";

/** Each house rule's name, and how it is put in an invitation, beside its switch and under Rules. */
export const RULE_WORDS: Record<HouseRule, Record<"name" | "term" | "offer" | "rule", () => string>> = {
  rethrow: {
    name: sayRules.rethrowName,
    term: sayRules.rethrowTerm,
    offer: sayRules.rethrowOffer,
    rule: sayRules.rethrowRule,
  },
  double: {
    name: sayRules.doubleName,
    term: sayRules.doubleTerm,
    offer: sayRules.doubleOffer,
    rule: sayRules.doubleRule,
  },
};

/** The result that a move brought about, given the view after it. An older one may still be on the table. */
export function settledBy(record: MoveRecord | null, { result }: DiceRollerView): GameResult | null {
  if (!record || record.type === "bet") return null;
  return record.type !== "quit" || result?.forfeit ? result : null;
}

/** What a move did, given the view after it. */
export function tell(record: DiceRollerRecord, view: DiceRollerView): string {
  const name = nameAt(view, record.seat);
  const latest = view.throws[record.seat].at(-1) ?? [];
  const total = view.totals[record.seat];
  switch (record.type) {
    case "bet":
      return say.betIs({ bet: record.amount });
    case "throw":
      return say.rolls({ name, faces: listed(record.faces, "and"), total });
    case "keep":
      return say.keeps({ name, faces: listed(latest, "and") });
    case "rethrow": {
      const kept = latest.filter((_, place) => !record.dice.includes(place));
      const facts = { name, faces: listed(record.faces, "and"), total };
      return kept.length > 0
        ? say.rethrowsSome({ ...facts, kept: listed(kept, "and") })
        : say.rethrows(facts);
    }
    case "double":
      return say.doubles({ name });
    case "take":
      return say.takes({ name, stake: stakeOf(view) });
    case "drop":
      return say.drops({ name });
    case "flip":
      return say.coinShows({ coin: record.coin });
    case "quit":
      return say.matchEnded();
  }
}

/** Tells what a move did, what is now at stake, and after a game the money. */
export function narrate(record: DiceRollerRecord | null, view: DiceRollerView): string {
  if (record?.type === "bet") return tell(record, view);
  const hasResult = view.result || view.phase === "over";
  return joined(record && tell(record, view), stakes(view), hasResult && standing(view));
}

/** "Ann has 90, Bo has 110." */
export function standing(view: DiceRollerView): string {
  const [{ money: moneyA }, { money: moneyB }] = view.players;
  return say.standing({ a: nameAt(view, 0), b: nameAt(view, 1), moneyA, moneyB });
}

/** How the game on the table was settled, if it was. */
export function outcome(view: DiceRollerView): string {
  if (!view.result) return "";
  const { winner, totals, coin, forfeit, dropped } = view.result;
  const bet = view.result.stake ?? view.result.bet;
  const name = nameAt(view, winner);
  if (dropped) return say.winsByDrop({ name, stake: bet });
  if (forfeit) return say.winsByForfeit({ name, bet, quitter: nameAt(view, other(winner)) });
  if (coin) return say.winsOnCoin({ name, bet, coin });
  return say.winsOnTotal({ name, bet, total: totals[winner], against: totals[other(winner)] });
}

/** Who won a match that is over. */
export function verdict(view: DiceRollerView): string {
  return view.leader === null ? say.matchDrawn() : say.winsMatch({ name: nameAt(view, view.leader) });
}

/** What is at stake. A screen may have its own words for the `result` on the table. */
export function stakes(view: DiceRollerView, result = outcome(view)): string {
  const name = nameAt(view, view.turn);
  const { bet } = view;
  switch (view.phase) {
    case "betting":
      if (view.betDropped) return joined(result, say.betDrops({ bet }));
      return result || say.higherWins({ bet });
    case "tied":
      return say.tie({ a: nameAt(view, 0), b: nameAt(view, 1) });
    case "over":
      // A result from before a quit is no news.
      return view.quitter === null || view.result?.forfeit ? joined(result, verdict(view)) : verdict(view);
    case "doubled":
      return say.takeOrDrop({ name, stake: stakeOf(view), doubled: 2 * stakeOf(view) });
    case "choosing":
      return joined(
        stakesOfThrow(view),
        !foregone(view) && say.keepOrRethrow({ name, faces: listed(waitingThrow(view), "and") }),
      );
    case "throwing":
      return stakesOfThrow(view);
  }
}

export function costOfQuitting(view: DiceRollerView, mode: Mode): string {
  if (!isInMidGame(view)) return say.quitAsItStands();
  if (isQuittingFree(mode)) return say.quitVoids();
  const stake = stakeOf(view);
  return stake > view.bet ? say.quitLosesStake({ stake }) : say.quitLoses({ bet: view.bet });
}

/** How the totals stand. */
export function stakesOfThrow(view: DiceRollerView): string {
  const { totals, dice, turn } = view;
  const sure = sureWinner(view);
  if (sure !== null) {
    // With the last throw in hand, a player can be sure of the game before taking the lead.
    if (sure !== ahead(totals)) return say.winsAnyway({ name: nameAt(view, sure) });
    return say.cannotCatchUp({ name: nameAt(view, other(sure)) });
  }
  const gap = totals[other(turn)] - totals[turn];
  if (isLastThrow(view)) {
    const name = nameAt(view, turn);
    return gap === dice * FACES.length
      ? say.needsToTie({ name, tie: gap })
      : say.needs({ name, win: gap + 1, tie: gap });
  }
  // Nobody leads by being a throw ahead.
  const behind = SEATS.find((seat) => view.throws[seat].length < view.throws[other(seat)].length);
  if (behind !== undefined && ahead(totals) !== behind) {
    return say.yetToThrow({ name: nameAt(view, behind), gap: Math.abs(gap) });
  }
  if (gap === 0) return say.level({ total: totals[0] });
  return say.leads({ name: nameAt(view, gap > 0 ? other(turn) : turn), lead: Math.abs(gap) });
}
