/** The sentences in which the screen and the terminal tell a match. */
import { nameAt } from "../../core/game.ts";
import { FACES, isQuittingFree, type Mode, type MoveRecord, sum } from "../../core/words.ts";
import * as say from "../../messages/compiled/dice-roller.ts";
import { joined, listed } from "../../messages/formats.ts";
import type { DiceRollerRecord, DiceRollerView, GameResult, PairSeat } from "./words.ts";
import { ahead, isInMidGame, other, perSeat, SEATS, throwsMade, waitingThrow } from "./words.ts";

/** The seat that is sure of the game under way, whatever is still thrown, if they keep what they have. */
export function sureWinner(view: DiceRollerView): PairSeat | null {
  return isInMidGame(view) ? outOfReach(view) : null;
}

/** The seat whose lowest possible total beats the other's highest. */
export function outOfReach(view: DiceRollerView): PairSeat | null {
  const { totals, throws, dice, rolls, turn } = view;
  const couldAdd = sum(waitingThrow(view).map((face) => FACES.length - face));
  const diceLeft = perSeat((seat) => (rolls - throws[seat].length) * dice);
  const highest = perSeat(
    (seat) => totals[seat] + diceLeft[seat] * FACES.length + (seat === turn ? couldAdd : 0),
  );
  return SEATS.find((seat) => totals[seat] + diceLeft[seat] > highest[other(seat)]) ?? null;
}

/** Whether the next throw is a game's last. */
export function isLastThrow(view: DiceRollerView): boolean {
  return view.phase === "throwing" && throwsMade(view) === 2 * view.rolls - 1;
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
    default:
      return say.matchEnded();
  }
}

/** Tells what a move did, what is now at stake, and after a game the money. */
export function narrator(
  tellMove: typeof tell,
  tellStakes: (view: DiceRollerView) => string,
): (record: DiceRollerRecord | null, view: DiceRollerView) => string {
  return (record, view) => {
    if (record?.type === "bet") return tellMove(record, view);
    const hasResult = view.result || view.phase === "over";
    return joined(record && tellMove(record, view), tellStakes(view), hasResult && standing(view));
  };
}

/** "Ann has 90, Bo has 110." */
export function standing(view: DiceRollerView): string {
  const [{ money: moneyA }, { money: moneyB }] = view.players;
  return say.standing({ a: nameAt(view, 0), b: nameAt(view, 1), moneyA, moneyB });
}

/** How the game on the table was settled, if it was. */
export function outcome(view: DiceRollerView): string {
  if (!view.result) return "";
  const { winner, totals, coin, forfeit } = view.result;
  const bet = view.result.stake ?? view.result.bet;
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
  return stakesAfter(outcome(view), view);
}

/** What is at stake, given the sentence that tells the result on the table. */
export function stakesAfter(result: string, view: DiceRollerView): string {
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
    default:
      return stakesOfThrow(view);
  }
}

export function costOfQuitting(view: DiceRollerView, mode: Mode): string {
  if (!isInMidGame(view)) return say.quitAsItStands();
  return isQuittingFree(mode) ? say.quitVoids() : say.quitLoses({ bet: view.bet });
}

function stakesOfThrow(view: DiceRollerView): string {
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
  if (gap === 0) return say.level({ total: totals[0] });
  return say.leads({ name: nameAt(view, gap > 0 ? other(turn) : turn), lead: Math.abs(gap) });
}
