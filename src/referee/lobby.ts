/** What an online table keeps outside its log of moves: its seats, and who holds them. */
import { secureChance } from "../core/chance.ts";
import { checkChoice } from "../core/checks.ts";
import type { Entrant } from "../core/game.ts";
import { defaultName, readName } from "../core/names.ts";
import type { MoveRecord } from "../core/types.ts";
import { definitionOf } from "../games/index.ts";
import { badPlayers } from "../i18n/compiled/refusals.ts";
import type { Header, Numbered } from "../table/save.ts";
import { planOf, seatCountsOnline, seatsOnline, tidied } from "./invitation.ts";
import type { Invitation, Wishes } from "./protocol.ts";

export interface Lobby {
  invitation: Invitation;
  /** A fingerprint of each seat's key, or null while the seat is open. The latecomers' follow the players'. */
  holders: (string | null)[];
  /** Who has joined and does not play yet: the guests before the first match, and after that the latecomers. */
  guests?: Entrant[];
  wishes: Wishes;
  /** Who held the seat that was opened. It is theirs again if the match ends with nobody in it. */
  formerHolder?: string;
  /** Each seat's character, once one has been changed in this match. */
  characters?: string[];
  /** Each seat's wins before this match. */
  wins?: number[];
  /** The wins of those who have no seat in this match, for when they come back. */
  formerWins?: [holder: string | null, wins: number][];
  isCalledOff?: true;
}

/** One step in the life of an online table. It is stored whole before it is applied. */
export interface Change {
  lobby?: Lobby;
  /** Opens a new match, and always comes with a lobby. */
  header?: Header;
  move?: Numbered<MoveRecord>;
}

/** Gives null where the wishes are so already. */
export function wishing(lobby: Lobby, change: Partial<Wishes>): Change | null {
  const wishes = { ...lobby.wishes, ...change };
  return JSON.stringify(wishes) === JSON.stringify(lobby.wishes) ? null : { lobby: { ...lobby, wishes } };
}

export function noWishes(seats: number): Wishes {
  return { nextBet: null, offer: null, leaving: new Array(seats).fill(false), again: null, finishing: null };
}

/** A table with its host seated. The invitation is held to the rules now, not when the guests come. */
export function newLobby(asked: Invitation, holder: string): Lobby {
  const invitation = tidied(asked);
  const definition = definitionOf(invitation.game);
  const seats = checkChoice(
    invitation.seats ?? seatsOnline(definition),
    seatCountsOnline(definition),
    badPlayers,
  );
  const holders = Array.from({ length: seats }, (_, seat) => (seat === 0 ? holder : null));
  const standIns = holders.map((_, seat) => ({ name: defaultName(seat) }));
  definition.create(planOf(invitation, standIns).setup, secureChance());
  const host = { ...invitation.host, name: readName(invitation.host.name) };
  return { invitation: { ...invitation, host }, holders, wishes: noWishes(seats) };
}

/** The lobby with its first empty seat taken. */
export function seating({ formerHolder: _, ...lobby }: Lobby, holder: string): Lobby {
  return { ...lobby, holders: lobby.holders.with(lobby.holders.indexOf(null), holder) };
}
