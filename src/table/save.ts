/** The one format in which a match or race is kept: its setup and its log of moves. */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Entrant, Plan, Setup } from "../core/game.ts";
import type { MoveRecord } from "../core/types.ts";

export const SAVE_FORMAT = "sixfold";
export const SAVE_VERSION = 1;

export type Header<S extends Setup = Setup> = Plan<S> & {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION;
  id: string;
  startedAt: string;
};

/** `n` is how many moves came before, which makes a doubled or stale move harmless. */
export type Numbered<T> = T & { n: number };

export type Save = Header & { moves: Numbered<MoveRecord>[] };

/** What `newId` gives: the ids of matches and online tables, and the keys to seats. */
export const ID_PATTERN = /^[0-9a-f]{32}$/;

export function newId(): string {
  // randomUUID is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newHeader(plan: Plan): Header {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    id: newId(),
    startedAt: new Date().toISOString(),
    ...plan,
  };
}

/** Whether one log of moves goes on from another, or equals it. Their keys must be in the same order. */
export function startsWith(moves: readonly MoveRecord[], start: readonly MoveRecord[]): boolean {
  return start.every((move, n) => move === moves[n] || JSON.stringify(move) === JSON.stringify(moves[n]));
}

/** The same game with other characters. A solo player's name changes too, as no result depends on it. */
export function recast(header: Header, cast: readonly Entrant[]): Header {
  const players = header.setup.players.map((player, seat, { length }) => {
    const { name, character } = cast[seat] ?? player;
    const { name: oldName, character: _character, ...terms } = player;
    return { name: length === 1 ? name : oldName, ...(character && { character }), ...terms };
  });
  return { ...header, setup: { ...header.setup, players } };
}

export function withHint(header: Header): Header {
  return { ...header, setup: { ...header.setup, hinted: true } };
}

/** Whether two headers of one game agree in all that may change in mid-game: names, characters and `hinted`. */
export function isSameCast(a: Plan, b: Plan): boolean {
  const castOf = ({ setup }: Plan): string =>
    JSON.stringify([setup.hinted, setup.players.map(({ name, character }) => [name, character])]);
  return castOf(a) === castOf(b);
}

/** A hash of plain data, as 32 hexadecimal digits. */
export function digestOf(data: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(data))).subarray(0, 16));
}
