/** How a table agrees on a rematch or New Game, and who plays in it. */
import { nextPlan, standingOf } from "../../core/game.ts";
import { type Seat, seatsOf } from "../../core/types.ts";
import { type Header, newHeader } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import type { Presence, Wishes } from "../protocol.ts";
import { reseated, withCharacters } from "./characters.ts";
import { planOf } from "./invitation.ts";
import { type Change, changeWishes, isEnough, type Lobby, noWishes, peopleAt } from "./lobby.ts";

/** Any number of people may come and go, and every stored lobby holds this list, so it has a limit. */
const MOST_FORMER_WINNERS = 50;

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

/** The names of those who would lose their place if the others began now. None, while too few are there to begin. */
export function namesAway(lobby: Lobby, header: Header, { present }: Presence): string[] {
  const people = peopleAt(lobby, header);
  const away = people.filter((_, place) => !present[place]).map(({ name }) => name);
  return isEnough(lobby, people.length - away.length) ? away : [];
}

/** Nobody loses their place unless the leader has named them in `without`. */
export function askAgain(
  lobby: Lobby,
  table: Table,
  seat: Seat,
  presence: Presence,
  without: readonly string[] = [],
): Change | null {
  const { header } = table;
  const willing = [...new Set([...whoWantsAgain(lobby, presence), seat])];
  if (lobby.invitation.seats) {
    const there = seatsOf(lobby.holders).filter((place) => presence.present[place]);
    const away = namesAway(lobby, header, presence);
    const isAgreed =
      seat === leaderOf(lobby, header, presence)
        ? away.every((name) => without.includes(name))
        : away.length === 0 && willing.length === header.setup.players.length;
    if (isAgreed && isEnough(lobby, there.length)) return regroup(lobby, table, there);
  } else if (willing.length === lobby.holders.length) {
    const { characters, ...rest } = lobby;
    const plan = nextPlan(withCharacters(header, characters));
    return {
      lobby: { ...rest, wins: winsAfter(lobby, table), wishes: noWishes(willing.length) },
      header: newHeader(plan),
    };
  }
  return changeWishes(lobby, asWishes(willing));
}

function winsAfter({ wins = [] }: Lobby, table: Table): number[] {
  const { winner } = standingOf(table.position());
  return seatsOf(table.header.setup.players).map((seat) => (wins[seat] ?? 0) + Number(seat === winner));
}

/** Wins follow a player's key to another seat, away from the table, and back. */
function winsFor(seated: Lobby["holders"], lobby: Lobby, table: Table): Pick<Lobby, "wins" | "formerWins"> {
  const byHolder = new Map<string | null, number>(lobby.formerWins);
  for (const [seat, wins] of winsAfter(lobby, table).entries())
    byHolder.set(lobby.holders[seat] ?? null, wins);
  const former = [...byHolder].filter(([holder, wins]) => wins > 0 && !seated.includes(holder));
  return {
    wins: seated.map((holder) => byHolder.get(holder) ?? 0),
    formerWins: former.slice(-MOST_FORMER_WINNERS),
  };
}

/** A new match for those who are there. The players come first, and latecomers who find no seat wait on. */
function regroup(lobby: Lobby, table: Table, there: readonly Seat[]): Change {
  const { header } = table;
  const people = reseated(peopleAt(lobby, header), there);
  const players = people.slice(0, lobby.invitation.seats);
  const invitation = { ...lobby.invitation, host: players[0] ?? lobby.invitation.host };
  const nextStarter = there.slice(0, players.length).findIndex((seat) => seat > (header.setup.starts ?? 0));
  const holders = there.map((seat) => lobby.holders[seat] ?? null);
  return {
    lobby: {
      invitation,
      ...winsFor(holders.slice(0, players.length), lobby, table),
      holders,
      guests: people.slice(players.length),
      wishes: noWishes(players.length),
    },
    header: newHeader(planOf(invitation, players, Math.max(nextStarter, 0))),
  };
}
