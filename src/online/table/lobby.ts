/** What an online table keeps outside its log of moves: its seats, and how people take and leave them. */

import { secureChance } from "../../core/chance.ts";
import { checkChoice } from "../../core/checks.ts";
import type { Entrant } from "../../core/game.ts";
import { defaultName, readName } from "../../core/names.ts";
import { Refusal } from "../../core/refusal.ts";
import { type MoveRecord, type Seat, seatsOf } from "../../core/types.ts";
import { definitionOf } from "../../games/index.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import { badPlayers } from "../../i18n/compiled/refusals.ts";
import { type Header, type Numbered, newHeader } from "../../table/save.ts";
import type { Invitation, Wishes } from "../protocol.ts";
import { reseated, withCharacters, withFreeCharacter } from "./characters.ts";
import { planOf, seatCountsOnline, seatsOnline, withoutDefaults } from "./invitation.ts";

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
  /** With a header, at a table with more than two seats: its players' latest matches before this one. */
  earlier?: EarlierMatch[];
}

/** Where in the log one player's match is: from the step that opened it to the step that opened the next. */
export interface EarlierMatch {
  holder: string;
  from: number;
  to: number;
}

/** The change that makes these wishes, or null if they are made already. */
export function changeWishes(lobby: Lobby, change: Partial<Wishes>): Change | null {
  const wishes = { ...lobby.wishes, ...change };
  return JSON.stringify(wishes) === JSON.stringify(lobby.wishes) ? null : { lobby: { ...lobby, wishes } };
}

export function noWishes(seats: number): Wishes {
  return { nextBet: null, offer: null, leaving: new Array(seats).fill(false), again: null, finishing: null };
}

/** A table with its host seated. The invitation is held to the rules now, not when the guests come. */
export function newLobby(asked: Invitation, holder: string): Lobby {
  const invitation = withoutDefaults(asked);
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
export function withSeatTaken({ formerHolder: _, ...lobby }: Lobby, holder: string): Lobby {
  return { ...lobby, holders: lobby.holders.with(lobby.holders.indexOf(null), holder) };
}

/** All who have a place, in the order of `holders`. With no header, play has not begun. */
export function peopleAt({ invitation, characters, guests = [] }: Lobby, header?: Header): Entrant[] {
  return [...(header ? withCharacters(header, characters).setup.players : [invitation.host]), ...guests];
}

/** As many may wait as the table has seats, since any of the players may have gone by New Game. */
export function takesLatecomers({ invitation, guests = [] }: Lobby): boolean {
  return guests.length < (invitation.seats ?? 0);
}

export function isEnough({ invitation }: Lobby, players: number): boolean {
  return players >= seatsOnline(definitionOf(invitation.game));
}

/** Seats a guest before play has begun. The last seat starts it. */
export function join(before: Lobby, holder: string, guest: Entrant): Change {
  const lobby = withGuest(withSeatTaken(before, holder), guest);
  return lobby.holders.includes(null) ? { lobby } : start(lobby);
}

export function joinLate(lobby: Lobby, header: Header, holder: string, guest: Entrant): Change {
  if (!takesLatecomers(lobby)) throw new Refusal("no-seat", why.seatTaken());
  return { lobby: withGuest({ ...lobby, holders: [...lobby.holders, holder] }, guest, header) };
}

/** Begins play with those who have come. */
export function start(before: Lobby): Change {
  const people = peopleAt(before);
  if (!isEnough(before, people.length)) throw new Refusal("too-soon", why.nobodyJoined());
  const { guests: _, ...lobby } = before;
  return {
    lobby: { ...lobby, holders: lobby.holders.slice(0, people.length), wishes: noWishes(people.length) },
    header: newHeader(planOf(lobby.invitation, people)),
  };
}

/** A guest or latecomer gives up their place, and those behind move up by one. */
export function standUp(lobby: Lobby, header: Header | undefined, place: Seat): Change {
  const people = peopleAt(lobby, header);
  const firstGuest = people.length - (lobby.guests?.length ?? 0);
  if (place < firstGuest) {
    throw header ? new Refusal("stale", why.playHasBegun()) : new Refusal("bad-move", why.hostStays());
  }
  const kept = seatsOf(people).filter((of) => of !== place);
  const guests = reseated(people, kept).slice(firstGuest);
  const holders = lobby.holders.toSpliced(place, 1);
  return { lobby: { ...lobby, guests, holders: header ? holders : [...holders, null] } };
}

/** Adds a guest, whose name and character must differ from everybody's. */
function withGuest(lobby: Lobby, guest: Entrant, header?: Header): Lobby {
  const people = peopleAt(lobby, header);
  const names = people.map(({ name }) => name);
  const entrant = { ...withFreeCharacter(people, guest), name: readName(guest.name, names) };
  return { ...lobby, guests: [...(lobby.guests ?? []), entrant] };
}
