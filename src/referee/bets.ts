/** How the players of a match agree on its next bet. */
import { checkAmount } from "../core/amounts.ts";
import type { Bet } from "../core/game.ts";
import type { Seat } from "../core/words.ts";
import { betRange } from "../messages/compiled/refusals.ts";
import type { Wishes } from "./protocol.ts";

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
