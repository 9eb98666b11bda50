/** The sentences in which the screen and the terminal tell a match. */
import { nameAt } from "../../core/game.ts";
import { FACES, isQuittingFree, type Mode, type MoveRecord } from "../../core/words.ts";
import * as say from "../../messages/compiled/dice-roller.ts";
import { listed } from "../../messages/formats.ts";
import type { DiceRollerRecord, DiceRollerView, GameResult, PairSeat } from "./words.ts";
import { ahead, isInMidGame, other, perSeat, SEATS } from "./words.ts";

/** The seat that is sure of the game under way, whatever is still thrown. */
export function sureWinner({ phase, totals, throws, dice, rolls }: DiceRollerView): PairSeat | null {
  if (phase !== "throwing") return null;
  const diceLeft = perSeat((seat) => (rolls - throws[seat].length) * dice);
  const isSure = (seat: PairSeat): boolean =>
    totals[seat] + diceLeft[seat] > totals[other(seat)] + diceLeft[other(seat)] * FACES.length;
  return SEATS.find(isSure) ?? null;
}

/** Whether the next throw is a game's last. */
export function isLastThrow({ phase, throws, rolls }: DiceRollerView): boolean {
  return phase === "throwing" && throws[0].length === rolls;
}

/** The result that a move brought about, given the view after it. An older one may still be on the table. */
export function settledBy(record: MoveRecord | null, { result }: DiceRollerView): GameResult | null {
  if (!record || record.type === "bet") return null;
  return record.type !== "quit" || result?.forfeit ? result : null;
}

/** What a move did, given the view after it. */
export function tell(record: DiceRollerRecord, view: DiceRollerView): string {
  const { seat } = record;
  switch (record.type) {
    case "bet":
      return say.betIs({ bet: record.amount });
    case "throw":
      return say.rolls({
        name: nameAt(view, seat),
        faces: listed(record.faces, "and"),
        total: view.totals[seat],
      });
    case "flip":
      return say.coinShows({ coin: record.coin });
    case "quit":
      return say.matchEnded();
  }
}

export function narrate(record: DiceRollerRecord | null, view: DiceRollerView): string {
  if (record?.type === "bet") return tell(record, view);
  const hasResult = view.result || view.phase === "over";
  return [record && tell(record, view), stakes(view), hasResult && standing(view)].filter(Boolean).join(" ");
}

/** "Ann has 90, Bo has 110." */
export function standing(view: DiceRollerView): string {
  const [{ money: moneyA }, { money: moneyB }] = view.players;
  return say.standing({ a: nameAt(view, 0), b: nameAt(view, 1), moneyA, moneyB });
}

/** How the game on the table was settled, if it was. */
export function outcome(view: DiceRollerView): string {
  if (!view.result) return "";
  const { winner, bet, totals, coin, forfeit } = view.result;
  const name = nameAt(view, winner);
  if (forfeit) return say.winsByForfeit({ name, bet, quitter: nameAt(view, other(winner)) });
  if (coin) return say.winsOnCoin({ name, bet, coin });
  return say.winsOnTotal({ name, bet, total: totals[winner], against: totals[other(winner)] });
}

/** Who won a match that is over. */
export function verdict(view: DiceRollerView): string {
  return view.leader === null ? say.matchDrawn() : say.winsMatch({ name: nameAt(view, view.leader) });
}

export function stakes(view: DiceRollerView): string {
  const { bet } = view;
  switch (view.phase) {
    case "betting":
      if (view.betDropped) return `${outcome(view)} ${say.betDrops({ bet })}`;
      return outcome(view) || say.higherWins({ bet });
    case "throwing":
      return stakesOfThrow(view);
    case "tied":
      return say.tie({ a: nameAt(view, 0), b: nameAt(view, 1) });
    case "over":
      // A result from before a quit is no news.
      return view.quitter === null || view.result?.forfeit
        ? `${outcome(view)} ${verdict(view)}`
        : verdict(view);
  }
}

export function costOfQuitting(view: DiceRollerView, mode: Mode): string {
  if (!isInMidGame(view)) return say.quitAsItStands();
  return isQuittingFree(mode) ? say.quitVoids() : say.quitLoses({ bet: view.bet });
}

function stakesOfThrow(view: DiceRollerView): string {
  const { totals, dice } = view;
  const sure = sureWinner(view);
  if (sure !== null) {
    // With the last throw in hand, B can be sure of the game before taking the lead.
    if (sure !== ahead(totals)) return say.winsAnyway({ name: nameAt(view, sure) });
    return say.cannotCatchUp({ name: nameAt(view, other(sure)) });
  }
  const gap = totals[0] - totals[1];
  if (isLastThrow(view)) {
    const name = nameAt(view, 1);
    return gap === dice * FACES.length
      ? say.needsToTie({ name, tie: gap })
      : say.needs({ name, win: gap + 1, tie: gap });
  }
  if (gap === 0) return say.level({ total: totals[0] });
  return say.leads({ name: nameAt(view, gap > 0 ? 0 : 1), lead: Math.abs(gap) });
}
