/** How a table agrees on a rematch or New Game, and who plays in it. */
import { standingOf } from "../core/game.ts";
import { type Seat, seatsOf } from "../core/words.ts";
import { nextPlan } from "../table/plans.ts";
import { type Header, newHeader } from "../table/save.ts";
import type { Table } from "../table/table.ts";
import { reseated, withCharacters } from "./characters.ts";
import { isEnough, peopleAt } from "./guests.ts";
import { planOf } from "./invitation.ts";
import { type Change, type Lobby, noWishes, wishing } from "./lobby.ts";
import type { Presence, Wishes } from "./protocol.ts";

export interface Gathering extends Presence {
  /** Who is there, or was a moment ago and may only be reloading. */
  near?: boolean[];
}

/** A wish counts only while its player is there. */
export function whoWantsAgain({ wishes }: Lobby, { present }: Presence): Seat[] {
  const { again, alsoAgain = [] } = wishes;
  return again === null ? [] : [again, ...alsoAgain].filter((seat) => present[seat]);
}

export function asWishes([again, ...others]: Seat[]): Pick<Wishes, "again" | "alsoAgain"> {
  return { again: again ?? null, alsoAgain: others.length > 0 ? others : undefined };
}

/** At a table with more seats, the first player who is there does not have to wait for all to agree. */
export function leaderOf({ invitation }: Lobby, { setup }: Header, { present }: Presence): Seat | undefined {
  return invitation.seats ? seatsOf(setup.players).find((seat) => present[seat]) : undefined;
}

export function askAgain(lobby: Lobby, table: Table, seat: Seat, gathering: Gathering): Change | null {
  const { header } = table;
  const willing = [...new Set([...whoWantsAgain(lobby, gathering), seat])];
  if (lobby.invitation.seats) {
    const { out = [] } = standingOf(table.position());
    const isThere = (of: Seat): boolean =>
      Boolean(gathering.present[of] || (gathering.near?.[of] && !out.includes(of)));
    const there = seatsOf(lobby.holders).filter(isThere);
    const isAgreed =
      seat === leaderOf(lobby, header, gathering) ||
      seatsOf(header.setup.players).every((of) => !gathering.present[of] || willing.includes(of));
    if (isAgreed && isEnough(lobby, there.length)) return regroup(lobby, table, there);
  } else if (willing.length === lobby.holders.length) {
    const { characters, ...rest } = lobby;
    const plan = nextPlan(withCharacters(header, characters));
    return {
      lobby: { ...rest, wins: winsAfter(lobby, table), wishes: noWishes(willing.length) },
      header: newHeader(plan),
    };
  }
  return wishing(lobby, asWishes(willing));
}

function winsAfter({ wins = [] }: Lobby, table: Table): number[] {
  const { winner } = standingOf(table.position());
  return seatsOf(table.header.setup.players).map((seat) => (wins[seat] ?? 0) + Number(seat === winner));
}

/** A new match for those who are there. The players come first, and latecomers who find no seat wait on. */
function regroup(lobby: Lobby, table: Table, there: readonly Seat[]): Change {
  const { header } = table;
  const people = reseated(peopleAt(lobby, header), there);
  const players = people.slice(0, lobby.invitation.seats);
  const invitation = { ...lobby.invitation, host: players[0] ?? lobby.invitation.host };
  const nextStarter = there.slice(0, players.length).findIndex((seat) => seat > (header.setup.starts ?? 0));
  const isSamePeople = String(there.slice(0, players.length)) === String(seatsOf(header.setup.players));
  return {
    lobby: {
      invitation,
      ...(isSamePeople && { wins: winsAfter(lobby, table) }),
      holders: there.map((seat) => lobby.holders[seat] ?? null),
      guests: people.slice(players.length),
      wishes: noWishes(players.length),
    },
    header: newHeader(planOf(invitation, players, Math.max(nextStarter, 0))),
  };
}
