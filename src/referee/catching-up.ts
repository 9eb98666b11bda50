/** How a visitor who comes back is brought up to date. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { MoveRecord } from "../core/words.ts";
import type { Table } from "../table/table.ts";
import type { Reply, Seen } from "./protocol.ts";

export function seenOf({ header, moves }: Table): Seen {
  return { match: header.id, n: moves.length, digest: digestOf(moves) };
}

/** The moves after those that were seen, or the whole match if those are not how it began. */
export function missedSince(seen: Seen | undefined, { header, moves }: Table): Reply {
  const goesOn =
    seen?.match === header.id &&
    seen.n <= moves.length &&
    // A page of the first release sends no digest.
    (seen.digest === undefined || seen.digest === digestOf(moves.slice(0, seen.n)));
  return goesOn ? { type: "moves", moves: moves.slice(seen.n) } : { type: "moves", header, moves };
}

function digestOf(moves: readonly MoveRecord[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(moves))).subarray(0, 16));
}
