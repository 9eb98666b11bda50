/** The browser's database of games. Released versions must go on opening: see docs/storage.md. */
import type { MoveRecord, Seat } from "../../core/types.ts";
import type { Header, Numbered, Save } from "../../table/save.ts";
import { Connection } from "./connection.ts";
import { answerOf, type ReadingStore, type Transaction, transact } from "./indexed.ts";

const NAME = "sixfold";
const VERSION = 1;
/** Moves are stored in pages, so that saving one rewrites only the last page. */
const PAGE_SIZE = 64;

/** A game's route, which has at most one table at a time. */
export type Slot = string;

/** A save's id, and a number that tells apart copies which have gone different ways. */
export type GameKey = [id: string, copy: number];

export interface GameRow {
  key: GameKey;
  header: Header;
  moveCount: number;
  /** When the last move was stored, in milliseconds since 1970. */
  playedAt: number;
  imported?: true;
  /** In an online game, the seat that was played at this device. */
  seat?: Seat;
  /** History's own notes. They can be made again, and every new move drops them. */
  summary?: unknown;
}

interface Stores {
  games: GameRow;
  /** By the game's key and the page's number. */
  moves: Numbered<MoveRecord>[];
  /** By slot. Null where one was emptied on purpose. */
  slots: GameKey | null;
}

const STORES = ["games", "moves", "slots"];

export type Writing = Transaction<Stores>;
export interface Reading {
  objectStore<Name extends keyof Stores>(name: Name): ReadingStore<Stores[Name]>;
}

export const connection = new Connection(async () => {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("games", { keyPath: "key" });
    request.result.createObjectStore("moves");
    request.result.createObjectStore("slots");
  };
  const db = await answerOf(request);
  // A newer build in another tab is waiting to migrate.
  db.onversionchange = () => db.close();
  return db;
});

/** A job may be run twice, here and in `write`, so it changes nothing outside its transaction. */
export function read<T>(job: (tx: Reading) => Promise<T>): Promise<T> {
  return connection.use((db) => transact<Stores, T>(db.transaction(STORES), job));
}

/** All of the job reaches the disk, or none of it. */
export function write<T>(job: (tx: Writing) => Promise<T>): Promise<T> {
  return connection.use((db) => transact(db.transaction(STORES, "readwrite", { durability: "strict" }), job));
}

/** The key of a slot's game: null if the slot is empty or damaged, and undefined if it was never used. */
export async function keyIn(tx: Reading, slot: Slot): Promise<GameKey | null | undefined> {
  const key = await tx.objectStore("slots").get(slot);
  return key === undefined || (typeof key?.[0] === "string" && typeof key[1] === "number") ? key : null;
}

function pagesOf(key: GameKey): IDBKeyRange {
  // A damaged row's key need not be a list.
  return IDBKeyRange.bound([key, 0].flat(), [key, Number.POSITIVE_INFINITY].flat());
}

/** A game's moves, as stored and not yet checked. */
export async function getMoves(tx: Reading, key: GameKey): Promise<Save["moves"]> {
  return (await tx.objectStore("moves").getAll(pagesOf(key))).flat();
}

/** Stores a game's row, and its moves from number `from` on. */
export async function putGame(tx: Writing, row: GameRow, moves: Save["moves"], from = 0): Promise<void> {
  const puts: Promise<unknown>[] = [tx.objectStore("games").put(row)];
  for (let page = Math.floor(from / PAGE_SIZE); page * PAGE_SIZE < moves.length; page++) {
    const content = moves.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    puts.push(tx.objectStore("moves").put(content, [...row.key, page]));
  }
  await Promise.all(puts);
}

export async function deleteGame(tx: Writing, key: GameKey): Promise<void> {
  await tx.objectStore("games").delete(key);
  await tx.objectStore("moves").delete(pagesOf(key));
}

export function isSameKey(a: GameKey | null | undefined, b: GameKey | null | undefined): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
