/** How people come to a table and go, while they are not playing. */
import type { Entrant } from "../core/game.ts";
import { readName } from "../core/names.ts";
import { Refusal } from "../core/refusal.ts";
import { type Seat, seatsOf } from "../core/types.ts";
import { definitionOf } from "../games/index.ts";
import * as why from "../i18n/compiled/online-refusals.ts";
import { type Header, newHeader } from "../table/save.ts";
import { reseated, unlike, withCharacters } from "./characters.ts";
import { planOf, seatsOnline } from "./invitation.ts";
import { type Change, type Lobby, noWishes, seating } from "./lobby.ts";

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
  const lobby = withGuest(seating(before, holder), guest);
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

/** Those behind move up by one. */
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

/** Adds a guest who can be told from all the others. */
function withGuest(lobby: Lobby, guest: Entrant, header?: Header): Lobby {
  const people = peopleAt(lobby, header);
  const names = people.map(({ name }) => name);
  const entrant = { ...unlike(people, guest), name: readName(guest.name, names) };
  return { ...lobby, guests: [...(lobby.guests ?? []), entrant] };
}
