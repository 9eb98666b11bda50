/** What an online table keeps outside its log of moves. */
import { checkAmount } from "../core/amounts.ts";
import { readName } from "../core/names.ts";
import { type Pair, perSeat, type Seat } from "../core/words.ts";
import type { DiceRollerView } from "../games/dice-roller/rules.ts";
import { termsOf } from "../games/dice-roller/setup.ts";
import type { Entrant, Plan } from "../table/save.ts";
import { unlike } from "./characters.ts";
import type { Invitation, Wishes } from "./protocol.ts";

export interface Lobby {
  invitation: Invitation;
  /** A fingerprint of each seat's key, or null while the seat is open. */
  holders: Pair<string | null>;
  wishes: Wishes;
  /** Who held the seat that was opened. It is theirs again if the match ends with nobody in it. */
  formerHolder?: string;
  /** Each seat's character, once one has been changed in this match. */
  characters?: string[];
  isCalledOff?: true;
}

export const NO_WISHES: Wishes = {
  nextBet: null,
  offer: null,
  leaving: [false, false],
  again: null,
  finishing: null,
};

/** A table with its host seated. The invitation is held to the rules now, not when the guest comes. */
export function newLobby(invitation: Invitation, holder: string): Lobby {
  if (invitation.game === "dice-roller") {
    termsOf({ ...invitation, players: invitation.money.map((money) => ({ money })) });
  }
  const host = { ...invitation.host, name: readName(invitation.host.name) };
  return { invitation: { ...invitation, host }, holders: [holder, null], wishes: NO_WISHES };
}

export function planOf(invitation: Invitation, guest: Entrant): Plan {
  const { host } = invitation;
  const players: Pair<Entrant> = [host, { ...unlike(host, guest), name: readName(guest.name, host.name) }];
  if (invitation.game === "unique-six")
    return { game: "unique-six", setup: { mode: "online", players, starts: 0 } };
  const { money, dice, rolls } = invitation;
  const withMoney = perSeat((seat) => ({ ...players[seat], money: money[seat] }));
  return { game: "dice-roller", setup: { mode: "online", players: withMoney, dice, rolls } };
}

/** The bet of the next game to start, as things stand. */
export function standingBet({ nextBet }: Pick<Wishes, "nextBet">, view: DiceRollerView): number {
  return Math.min(nextBet?.amount ?? view.bet, view.betLimit);
}

/** A lower bet needs no consent. A higher one has it when the other player has asked for as much. */
export function askForBet(wishes: Wishes, view: DiceRollerView, seat: Seat, amount: number): Wishes {
  const bid = { seat, amount: checkAmount(amount, "The bet", view.betLimit) };
  const standing = standingBet(wishes, view);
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
