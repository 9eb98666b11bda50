/** What an online table keeps outside its log of moves: its seats, and who holds them. */
import { secureChance } from "../core/chance.ts";
import type { Entrant } from "../core/game.ts";
import { defaultName, readName } from "../core/names.ts";
import { definitionOf } from "../games/index.ts";
import { unlike } from "./characters.ts";
import { planOf, seatsOnline } from "./invitation.ts";
import type { Invitation, Wishes } from "./protocol.ts";

export interface Lobby {
  invitation: Invitation;
  /** A fingerprint of each seat's key, or null while the seat is open. */
  holders: (string | null)[];
  /** Who has joined, while the match waits for more. */
  guests?: Entrant[];
  wishes: Wishes;
  /** Who held the seat that was opened. It is theirs again if the match ends with nobody in it. */
  formerHolder?: string;
  /** Each seat's character, once one has been changed in this match. */
  characters?: string[];
  isCalledOff?: true;
}

export function noWishes(seats: number): Wishes {
  return { nextBet: null, offer: null, leaving: new Array(seats).fill(false), again: null, finishing: null };
}

/** A table with its host seated. The invitation is held to the rules now, not when the guests come. */
export function newLobby(invitation: Invitation, holder: string): Lobby {
  const definition = definitionOf(invitation.game);
  const holders = Array.from({ length: seatsOnline(definition) }, (_, seat) => (seat === 0 ? holder : null));
  const standIns = holders.map((_, seat) => ({ name: defaultName(seat) }));
  definition.create(planOf(invitation, standIns).setup, secureChance());
  const host = { ...invitation.host, name: readName(invitation.host.name) };
  return { invitation: { ...invitation, host }, holders, wishes: noWishes(holders.length) };
}

/** All who have come so far, and one more who can be told from them. */
export function entrantsWith({ invitation, guests = [] }: Lobby, guest: Entrant): Entrant[] {
  const seated = [invitation.host, ...guests];
  const names = seated.map(({ name }) => name);
  return [...seated, { ...unlike(seated, guest), name: readName(guest.name, names) }];
}

/** The lobby with its first empty seat taken. */
export function seating({ formerHolder: _, ...lobby }: Lobby, holder: string): Lobby {
  return { ...lobby, holders: lobby.holders.with(lobby.holders.indexOf(null), holder) };
}
