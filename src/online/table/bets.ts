/** How the players of a match agree on its next bet. */
import { checkAmount } from "../../core/amounts.ts";
import { matchOver } from "../../core/checks.ts";
import { type Bet, type Position, standingOf } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Seat } from "../../core/types.ts";
import { betRange } from "../../i18n/compiled/refusals.ts";
import type { Wishes } from "../protocol.ts";

/** The bet of the next game to start, as things stand. */
export function standingBet({ nextBet }: Pick<Wishes, "nextBet">, bet: Bet): number {
  return Math.min(nextBet?.amount ?? bet.amount, bet.limit);
}

/** A lower bet needs no consent. A higher one has it when the other player has asked for as much. */
export function askForBet(wishes: Wishes, bet: Bet, seat: Seat, amount: number): Wishes {
  const bid = { seat, amount: checkAmount(amount, betRange, bet.limit) };
  const standing = standingBet(wishes, bet);
  if (amount === standing) return { ...wishes, offer: null };
  const { offer } = wishes;
  const isAgreed = amount < standing || (offer !== null && offer.seat !== seat && amount <= offer.amount);
  return isAgreed ? { ...wishes, nextBet: bid, offer: null } : { ...wishes, offer: bid };
}

/** The seat that has just asked for a bet, lowered it or agreed to one. */
export function bidderOf(before: Wishes, after: Wishes): Seat | null {
  const kind = (["offer", "nextBet"] as const).find(
    (kind) => after[kind] && JSON.stringify(after[kind]) !== JSON.stringify(before[kind]),
  );
  return (kind && after[kind]?.seat) ?? null;
}

/** The bet of a match that is between two games. */
export function openBet(position: Position): Bet | undefined {
  return position.view.allowed.includes("bet") ? standingOf(position).bet : undefined;
}

/** Refuses unless this is a match for money that goes on. */
export function betOf(position: Position): Bet {
  const { bet } = standingOf(position);
  if (!bet) throw new Refusal("bad-move", "A race has one game, and no bets.");
  if (position.view.phase === "over") throw matchOver();
  return bet;
}
