/** A connection to a database that may answer late or never, and that the system may close at any time. */

import { Refusal } from "../../core/refusal.ts";
import type { MoveRecord, Seat } from "../../core/types.ts";
import * as why from "../../i18n/compiled/archive-refusals.ts";
import { parseSave } from "../../table/parse-save.ts";
import { replay } from "../../table/replay.ts";
import { type Header, type Numbered, SAVE_VERSION, type Save } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";

/** Some browsers never answer at all. */
const OPEN_WITHIN_MS = 10_000;
/** How browsers tell of a closed connection. iOS closes one in the background, and sends no event. */
const SIGNS_OF_CLOSING = ["InvalidStateError", "UnknownError", "AbortError"];

export type Trouble = "blocked" | "full" | "newer" | "silent";

const TROUBLES: Record<string, Trouble> = {
  QuotaExceededError: "full",
  VersionError: "newer",
  TimeoutError: "silent",
};

export function troubleOf(error: unknown): Trouble {
  return TROUBLES[nameOf(error)] ?? "blocked";
}

function nameOf(error: unknown): string {
  return (error as Error | null)?.name ?? "";
}

export class Connection<Database extends { close(): void }> {
  /** Called when an opening that was given up on succeeds after all. */
  onLateAnswer: (() => void) | undefined;
  readonly #open: () => Promise<Database>;
  #opened: Promise<Database> | undefined;

  constructor(open: () => Promise<Database>) {
    this.#open = open;
  }

  /** Runs a job, and once more on a new connection if this one is closed. A failed job must change nothing. */
  async use<T>(job: (database: Database) => Promise<T>): Promise<T> {
    const opened = this.#database();
    try {
      return await job(await opened);
    } catch (error) {
      if (!SIGNS_OF_CLOSING.includes(nameOf(error))) throw error;
      if (this.#opened === opened) this.#opened = undefined;
      opened.then((database) => database.close()).catch(() => {});
      return job(await this.#database());
    }
  }

  #database(): Promise<Database> {
    if (this.#opened) return this.#opened;
    const opening = this.#open();
    this.#opened = new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new DOMException("The browser's storage does not answer.", "TimeoutError"));
      }, OPEN_WITHIN_MS);
      opening
        .then(
          (database) => {
            resolve(database);
            if (!isLate) return;
            this.#opened = opening;
            this.onLateAnswer?.();
          },
          (error) => {
            this.#opened = undefined;
            reject(error);
          },
        )
        .finally(() => clearTimeout(timer));
    });
    return this.#opened;
  }
}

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

export async function putSlot(tx: Writing, slot: Slot, key: GameKey | null): Promise<void> {
  const old = await keyIn(tx, slot);
  if (key && isSameKey(old, key)) return;
  if (old) await retire(tx, old);
  await tx.objectStore("slots").put(key, slot);
}

/** A table at which nobody moved is no history. Moves that have lost their row get one, to be listed by. */
async function retire(tx: Writing, key: GameKey): Promise<void> {
  const row = await tx.objectStore("games").get(key);
  if (!row && (await getMoves(tx, key)).length > 0) await tx.objectStore("games").put({ key } as GameRow);
  if (row?.moveCount === 0 && row.header?.version === SAVE_VERSION) await deleteGame(tx, key);
}

type Query = IDBValidKey | IDBKeyRange;

export interface ReadingStore<Value> {
  get(key: Query): Promise<Value | undefined>;
  getAll(query?: Query | null, most?: number): Promise<Value[]>;
  getAllKeys(): Promise<IDBValidKey[]>;
  count(query?: Query): Promise<number>;
}

export interface WritingStore<Value> extends ReadingStore<Value> {
  put(value: Value, key?: IDBValidKey): Promise<unknown>;
  delete(query: Query): Promise<unknown>;
  clear(): Promise<unknown>;
}

/** `Stores` gives the type of each store's values. */
export interface Transaction<Stores> {
  objectStore<Name extends keyof Stores & string>(name: Name): WritingStore<Stores[Name]>;
}

export function answerOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Runs a job in a transaction, and waits for both. If the job fails, the transaction is undone. */
export async function transact<Stores, T>(
  tx: IDBTransaction,
  job: (tx: Transaction<Stores>) => Promise<T>,
): Promise<T> {
  const done = new Promise((resolve, reject) => {
    tx.oncomplete = resolve;
    tx.onabort = () => reject(tx.error ?? new DOMException("The transaction was undone.", "AbortError"));
  });
  const run = async (): Promise<T> => job({ objectStore: (name) => promising(tx.objectStore(name)) });
  try {
    return (await Promise.all([run(), done]))[0];
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It has failed by itself.
    }
    throw error;
  }
}

function promising<Value>(store: IDBObjectStore): WritingStore<Value> {
  const ask =
    (method: keyof WritingStore<Value>) =>
    (...values: unknown[]): Promise<never> =>
      answerOf(Reflect.apply(store[method], store, values));
  return {
    get: ask("get"),
    getAll: ask("getAll"),
    getAllKeys: ask("getAllKeys"),
    count: ask("count"),
    put: ask("put"),
    delete: ask("delete"),
    clear: ask("clear"),
  };
}

/** A game as it is stored, not yet checked. */
export function fetchGame(key: GameKey): Promise<[GameRow | undefined, Save["moves"]]> {
  return read((tx) => Promise.all([tx.objectStore("games").get(key), getMoves(tx, key)]));
}

/** What was stored is trusted no more than a file: it opens whole, or is refused by cause. */
export function checkStored(row: GameRow | undefined, moves: Save["moves"]): Table {
  if (!row && moves.length === 0) throw new Refusal("stale", why.noSuchGame());
  if (!row?.header) throw new Refusal("bad-save", why.setupMissing());
  const save = parseSave({ ...row.header, moves });
  if (moves.length !== row.moveCount) throw new Refusal("bad-save", why.movesMissing());
  return replay(save);
}

/** Opens a game. If it is refused, History is made to look at it afresh, and so lists the cause. */
export async function openStored(key: GameKey): Promise<Table> {
  const [row, moves] = await fetchGame(key);
  try {
    return checkStored(row, moves);
  } catch (error) {
    if (row?.summary) await dropSummary(key).catch(() => {});
    throw error;
  }
}

function dropSummary(key: GameKey): Promise<void> {
  return write(async (tx) => {
    const row = await tx.objectStore("games").get(key);
    if (!row) return;
    delete row.summary;
    await tx.objectStore("games").put(row);
  });
}

let hasAsked = false;

/** Asks the browser not to erase the games. Firefox asks the player in turn, so this waits for a game to lose. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no such call.
  navigator.storage?.persist?.().catch(() => {});
}
