/** The browser's IndexedDB database of games. docs/storage.md has its format, which must go on opening. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { Refusal } from "../../core/refusal.ts";
import type { Seat } from "../../core/types.ts";
import * as why from "../../i18n/compiled/archive-refusals.ts";
import { parseSave } from "../../table/parse-save.ts";
import { replay } from "../../table/replay.ts";
import { type Header, SAVE_VERSION, type Save } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";

const NAME = "sixfold";
const VERSION = 1;
/** Moves are stored in pages, so that saving one rewrites only the last page. */
const PAGE_SIZE = 64;
/** Some browsers never answer a request to open a database. */
const OPEN_WITHIN_MS = 10_000;
/** The errors that a closed connection gives. iOS closes one in the background, and sends no event. */
const CLOSED_ERRORS = ["InvalidStateError", "UnknownError", "AbortError"];

/** A game's route, such as "dice-roller". Each has at most one game at a time. */
export type Slot = string;

/** A save's id, and a number that tells apart copies of it with different moves. */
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
  /** History's cache of the result. Every new move drops it, and History makes it again. */
  summary?: unknown;
}

interface Schema extends DBSchema {
  games: { key: GameKey; value: GameRow };
  /** The key is the game's, followed by the page's number. */
  moves: { key: [...GameKey, number]; value: Save["moves"] };
  /** Null where a slot was emptied on purpose. */
  slots: { key: Slot; value: GameKey | null };
}

const STORES = ["games", "moves", "slots"] as const;

type Database = IDBPDatabase<Schema>;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
export type Reading = Transaction<"readonly" | "readwrite">;
export type Writing = Transaction<"readwrite">;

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

/** The database may open late or never, and the system may close it at any time. */
class Connection {
  /** Called when the database opens after the wait for it was given up. */
  onLateAnswer: (() => void) | undefined;
  #opened: Promise<Database> | undefined;

  /** Runs a job, and once more on a new connection if this one is closed. A failed job must change nothing. */
  async use<T>(job: (database: Database) => Promise<T>): Promise<T> {
    const opened = this.#database();
    try {
      return await job(await opened);
    } catch (error) {
      if (!CLOSED_ERRORS.includes(nameOf(error))) throw error;
      if (this.#opened === opened) this.#opened = undefined;
      opened.then((database) => database.close()).catch(() => {});
      return job(await this.#database());
    }
  }

  #database(): Promise<Database> {
    this.#opened ??= new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new DOMException("The browser's storage does not answer.", "TimeoutError"));
      }, OPEN_WITHIN_MS);
      const succeed = (database: Database): void => {
        resolve(database);
        if (!isLate) return;
        this.#opened = Promise.resolve(database);
        this.onLateAnswer?.();
      };
      const fail = (error: unknown): void => {
        this.#opened = undefined;
        reject(error);
      };
      openDatabase()
        .then(succeed, fail)
        .finally(() => clearTimeout(timer));
    });
    return this.#opened;
  }
}

export const connection = new Connection();

async function openDatabase(): Promise<Database> {
  const database: Database = await openDB<Schema>(NAME, VERSION, {
    upgrade(created): void {
      created.createObjectStore("games", { keyPath: "key" });
      created.createObjectStore("moves");
      created.createObjectStore("slots");
    },
    // A newer release in another tab is waiting to migrate the database.
    blocking: () => database.close(),
  });
  return database;
}

/** A job may be run twice, here and in `write`, so it must change nothing outside its transaction. */
export function read<T>(job: (tx: Reading) => Promise<T>): Promise<T> {
  return connection.use((database) => complete(database.transaction(STORES) as Reading, job));
}

/** All of the job reaches the disk, or none of it. */
export function write<T>(job: (tx: Writing) => Promise<T>): Promise<T> {
  return connection.use((database) =>
    complete(database.transaction(STORES, "readwrite", { durability: "strict" }), job),
  );
}

/** Waits for a job and its transaction. If the job throws, the transaction is rolled back. */
async function complete<Tx extends Reading, T>(tx: Tx, job: (tx: Tx) => Promise<T>): Promise<T> {
  try {
    return (await Promise.all([job(tx), tx.done]))[0];
  } catch (error) {
    try {
      tx.abort();
    } catch {
      // It has already ended.
    }
    // Requests that were pending only say "AbortError", and the transaction has the cause.
    throw tx.error ?? error;
  }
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

/** Deletes a game in which nobody moved. Moves whose row is lost get an empty one, so that History lists them. */
async function retire(tx: Writing, key: GameKey): Promise<void> {
  const row = await tx.objectStore("games").get(key);
  if (!row && (await getMoves(tx, key)).length > 0) await tx.objectStore("games").put({ key } as GameRow);
  if (row?.moveCount === 0 && row.header?.version === SAVE_VERSION) await deleteGame(tx, key);
}

/** Every copy of the game with this id. In a key, a list sorts after every number. */
export function getCopies(tx: Reading, id: string): Promise<GameRow[]> {
  return tx.objectStore("games").getAll(IDBKeyRange.bound([id], [id, []]));
}

/** A game as it is stored, not yet checked. */
export function fetchGame(key: GameKey): Promise<[GameRow | undefined, Save["moves"]]> {
  return read((tx) => Promise.all([tx.objectStore("games").get(key), getMoves(tx, key)]));
}

/** Checks a stored game as strictly as a file, by replaying it. Throws a refusal that names the cause. */
export function checkStored(row: GameRow | undefined, moves: Save["moves"]): Table {
  if (!row && moves.length === 0) throw new Refusal("stale", why.noSuchGame());
  if (!row?.header) throw new Refusal("bad-save", why.setupMissing());
  const save = parseSave({ ...row.header, moves });
  if (moves.length !== row.moveCount) throw new Refusal("bad-save", why.movesMissing());
  return replay(save);
}

/** Opens a game. One that is refused loses its summary, so that History checks it again and shows the cause. */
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

/** Asks the browser not to erase the games. Firefox prompts the player, so call it only once there is a game to lose. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no such call.
  navigator.storage?.persist?.().catch(() => {});
}
