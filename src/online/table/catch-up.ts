/** How a visitor who comes back is brought up to date. */

import type { Header, Save } from "../../table/save.ts";
import { digestOf } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import type { Played, Reply, Seen } from "../protocol.ts";
import { withCharacters } from "./characters.ts";
import type { Change, EarlierMatch, Lobby } from "./lobby.ts";

/** A player can miss the end of two matches in a row: a dead connection is still seated in the second. */
const MATCHES_PER_PLAYER = 2;
const MOST_EARLIER_MATCHES = 100;

export function seenOf({ header, moves }: Table): Seen {
  return { match: header.id, n: moves.length, digest: digestOf(moves) };
}

/** The moves after those that were seen, or the whole match if those are not how it began. */
export function missedSince(seen: Seen | undefined, { header, moves }: Table): Reply {
  const goesOn = seen?.match === header.id && seen.digest === digestOf(moves.slice(0, seen.n));
  return goesOn ? { type: "moves", moves: moves.slice(seen.n) } : { type: "moves", header, moves };
}

/** Adds the match that `players` played from step `from` to step `to`, and drops the oldest. */
export function withMatch(
  earlier: readonly EarlierMatch[],
  players: Lobby["holders"],
  from: number,
  to: number,
): EarlierMatch[] {
  const all = [...earlier, ...players.flatMap((holder) => (holder ? { holder, from, to } : []))];
  const latestOf = (player: string): EarlierMatch[] =>
    all.filter(({ holder }) => holder === player).slice(-MATCHES_PER_PLAYER);
  return all.filter((match) => latestOf(match.holder).includes(match)).slice(-MOST_EARLIER_MATCHES);
}

/** The matches that a holder played, of those that begin within these changes and are followed by another. */
export function playedBy(holder: string, changes: readonly Change[]): Played[] {
  const played: Played[] = [];
  let match: { header: Header; lobby: Lobby; moves: Save["moves"] } | undefined;
  for (const { header, lobby, move } of changes) {
    if (header && match) {
      const save = { ...withCharacters(match.header, match.lobby.characters), moves: match.moves };
      const seat = match.lobby.holders.indexOf(holder);
      if (save.setup.players[seat]) played.push({ save, seat, endedBy: header.startedAt });
    }
    if (header && lobby) match = { header, lobby, moves: [] };
    if (match && lobby) match.lobby = lobby;
    if (move) match?.moves.push(move);
  }
  return played;
}
