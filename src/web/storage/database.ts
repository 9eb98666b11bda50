/** The browser's database of games. Released versions must go on opening: see docs/storage.md. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { MoveRecord } from "../../rules/words.ts";
import type { Header, Numbered, Plan, Save } from "../../table/save.ts";

const NAME = "sixfold";
const VERSION = 1;
/** Moves are stored in pages, so that saving one rewrites only the last page. */
export const PAGE_SIZE = 64;
/** Some browsers never answer at all. */
const OPEN_WITHIN_MS = 3000;

/** A game's route, which has at most one table at a time. */
export type Slot = "dice-roller" | "unique-six" | "unique-six/race";

export function slotOf({ game, setup }: Plan): Slot {
  return game === "unique-six" && setup.players.length > 1 ? "unique-six/race" : game;
}

/** A save's id, and a number that tells apart copies which have gone different ways. */
export type GameKey = [id: string, copy: number];

export interface GameRow {
  key: GameKey;
  header: Header;
  moveCount: number;
  /** When the last move was stored, in milliseconds since 1970. */
  playedAt: number;
  imported?: true;
  /** History's own notes. They can be made again, and every new move drops them. */
  summary?: unknown;
}

interface Schema extends DBSchema {
  games: { key: GameKey; value: GameRow };
  moves: { key: [...GameKey, page: number]; value: Numbered<MoveRecord>[] };
  /** Null where a slot was emptied on purpose. */
  slots: { key: Slot; value: GameKey | null };
}

const STORES = ["games", "moves", "slots"] as const;
export type Reading = IDBPTransaction<Schema, typeof STORES, "readonly" | "readwrite">;
export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opened = undefined;
  };
  opened ??= new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
    const opening = openDB<Schema>(NAME, VERSION, {
      upgrade(db): void {
        db.createObjectStore("games", { keyPath: "key" });
        db.createObjectStore("moves");
        db.createObjectStore("slots");
      },
      // A newer build in another tab is waiting to migrate.
      blocking: () => opening.then((db) => db.close()).then(forget),
      terminated: forget,
    });
    const timer = setTimeout(reject, OPEN_WITHIN_MS, new Error("The browser's storage does not answer."));
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
    // A late answer still counts for the next move.
    opening.then(() => (opened = opening), forget);
  });
  return opened;
}

export async function read<T>(job: (tx: Reading) => Promise<T>): Promise<T> {
  const tx = (await database()).transaction(STORES);
  return (await Promise.all([job(tx), tx.done]))[0];
}

/** All of the job reaches the disk, or none of it. */
export async function write<T>(job: (tx: Writing) => Promise<T>): Promise<T> {
  const tx = (await database()).transaction(STORES, "readwrite", { durability: "strict" });
  try {
    return (await Promise.all([job(tx), tx.done]))[0];
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It has failed by itself.
    }
    throw error;
  }
}

function pagesOf(key: GameKey, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([...key, from], [...key, Number.POSITIVE_INFINITY]);
}

/** A game's moves from number `from` on, as stored and not yet checked. */
export async function getMoves(tx: Reading, key: GameKey, from = 0): Promise<Save["moves"]> {
  const pages = await tx.objectStore("moves").getAll(pagesOf(key, Math.floor(from / PAGE_SIZE)));
  return pages.flat().slice(from % PAGE_SIZE);
}

/** Stores a game's row, and its moves from number `from` on. */
export async function putGame(tx: Writing, row: GameRow, moves: Save["moves"], from = 0): Promise<void> {
  await tx.objectStore("games").put(row);
  for (let page = Math.floor(from / PAGE_SIZE); page * PAGE_SIZE < moves.length; page++) {
    await tx
      .objectStore("moves")
      .put(moves.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE), [...row.key, page]);
  }
}

export async function deleteGame(tx: Writing, key: GameKey): Promise<void> {
  await tx.objectStore("games").delete(key);
  await tx.objectStore("moves").delete(pagesOf(key));
}

export function isSameKey(a: GameKey | null | undefined, b: GameKey): boolean {
  return a?.[0] === b[0] && a[1] === b[1];
}
