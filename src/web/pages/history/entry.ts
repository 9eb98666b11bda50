import type { Seat } from "../../../core/words.ts";
import { type Pair, perSeat, SEATS } from "../../../games/dice-roller/words.ts";
import type { Header } from "../../../table/save.ts";
import type { GameKey } from "../../storage/database.ts";
import type { Summary } from "./summary.ts";

interface Listed {
  key: GameKey;
  /** Zero where it is not known. */
  playedAt: number;
}

/** A match, a race or a solo game, as History lists it. */
export interface GameEntry extends Listed {
  header: Header;
  summary: Summary;
  imported?: true;
  seat?: Seat;
  /** It is the game that its route shows. */
  isOnTable?: boolean;
  /** Storage has failed, and only this page has all its moves. */
  isUnsaved?: boolean;
}

/** A record that cannot be opened. */
export interface DamagedEntry extends Listed {
  cause: string;
  isNewer: boolean;
}

export type Entry = GameEntry | DamagedEntry;

export function isGame(entry: Entry): entry is GameEntry {
  return "summary" in entry;
}

/** The seats in which people at this device threw by real chance. Only they set records. */
export function ownSeats({ header: { setup }, imported, seat }: GameEntry): Seat[] {
  if (imported || setup.seed !== undefined) return [];
  const own = { shared: SEATS, computer: [0], online: [seat] }[setup.mode] as readonly unknown[];
  return SEATS.filter((each) => each < setup.players.length && own.includes(each));
}

/** Each seat's money when a match began. Unique Six has none. */
export function startOf({ header }: GameEntry): Pair<number> {
  return perSeat((seat) => (header.setup.players[seat] as { money?: number } | undefined)?.money ?? 0);
}

/** A game's route. An id from a file can be any text, even one that encodeURIComponent refuses. */
export function pathOf([id, copy]: GameKey): string {
  const safe = id.replace(/[^\w-]/g, (unit) => `~${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return copy === 0 ? `history/${safe}` : `history/${safe}/${copy}`;
}

/** The key that follows "history/" in a route. */
export function keyAt(path: string): GameKey {
  const [safe = "", copy] = path.split("/");
  const id = safe.replace(/~([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return [id, Number(copy) || 0];
}
