/** Lists every game in this browser, newest first. */
import { attempt, Refusal } from "../../core/refusal.ts";
import { FACES, sum } from "../../core/types.ts";
import * as why from "../../i18n/compiled/archive-refusals.ts";
import { parseSave } from "../../table/parse-save.ts";
import { replay } from "../../table/replay.ts";
import type { Table } from "../../table/table.ts";
import {
  checkStored,
  fetchGame,
  type GameKey,
  type GameRow,
  isSameKey,
  openStored,
  read,
  type Trouble,
  troubleOf,
  write,
} from "./database.ts";
import {
  type DamagedEntry,
  type Entry,
  type GameEntry,
  isGame,
  isSummary,
  type Summary,
  summaryOf,
  throwingSeats,
} from "./entries.ts";
import { noteReading, type Unsaved, unsavedGames } from "./slots.ts";

// The work is done in batches, so that the page answers between them.
const ROWS_A_READ = 500;
const REPLAYS_A_BATCH = 100;

export interface Listing {
  entries: Entry[];
  /** How many games have still to be replayed for their summary. */
  left: number;
  /** What is wrong with storage, if it cannot be read. */
  trouble?: Trouble;
}

/** Gives the list as it grows. It is whole at once where every game has its summary. */
export async function* listings(): AsyncGenerator<Listing> {
  const unsaved = unsavedGames().map(entryOfUnsaved);
  try {
    const { entries, unread, isOnTable } = await survey();
    noteReading(null);
    const known = (): Entry[] => [
      ...unsaved,
      ...entries
        .filter(({ key }) => !unsaved.some((game) => isSameKey(game.key, key)))
        .sort(newestFirst)
        .map((entry) => (isOnTable(entry.key) ? { ...entry, isOnTable: true } : entry)),
    ];
    unread.sort(newestFirst);
    do {
      entries.push(...(await summarize(unread.splice(0, REPLAYS_A_BATCH))));
      yield { entries: known(), left: unread.length };
    } while (unread.length > 0);
  } catch (error) {
    yield { entries: unsaved, left: 0, trouble: troubleOf(error) };
  }
}

/** Refuses where storage cannot be read, so that no caller takes a failure for an empty History. */
export async function allEntries(): Promise<Entry[]> {
  const { entries, trouble } = await wholeListing();
  if (trouble) throw new Refusal("unavailable", why.storageFails({ trouble }));
  return entries;
}

/** With `trouble`, it has only the games that this page could not store. */
export async function wholeListing(): Promise<Listing> {
  let last: Listing = { entries: [], left: 0 };
  for await (last of listings());
  return last;
}

/** Opens a game, also one that could not be stored. Throws a refusal that names the cause. */
export async function openGame(key: GameKey): Promise<Table> {
  const kept = unsavedGames().find((game) => isSameKey(game.key, key));
  return kept ? replay({ ...kept.header, moves: kept.moves }) : openStored(key);
}

type Unread = Pick<Entry, "key" | "playedAt">;

function survey(): Promise<{ entries: Entry[]; unread: Unread[]; isOnTable(key: GameKey): boolean }> {
  return read(async (tx) => {
    const entries: Entry[] = [];
    const unread: Unread[] = [];
    const onTables = new Set<string>();
    const games = tx.objectStore("games");
    for (const key of await tx.objectStore("slots").getAll()) {
      if (!Array.isArray(key)) continue;
      onTables.add(String(key));
      // A slot may lead to moves whose row is lost. They are listed as a damaged game.
      if (!(await games.count(key).catch(() => 1))) unread.push({ key, playedAt: 0 });
    }
    let rows = await games.getAll(null, ROWS_A_READ);
    while (rows.length > 0) {
      const next = games.getAll(IDBKeyRange.lowerBound(rows.at(-1)?.key, true), ROWS_A_READ);
      for (const row of rows) {
        const entry = entryOfRow(row, row.summary);
        if (entry) entries.push(entry);
        else unread.push({ key: row.key, playedAt: timeOf(row) });
      }
      rows = await next;
    }
    return { entries, unread, isOnTable: (key) => onTables.has(String(key)) };
  });
}

/** Replays these games, and notes their summaries for next time. A refusal is not stored, as a later release may open the game. */
async function summarize(games: readonly Unread[]): Promise<Entry[]> {
  const notes: [GameRow, Summary][] = [];
  const entryOf = async (key: GameKey): Promise<Entry[]> => {
    const [row, moves] = await fetchGame(key);
    const table = checkStored(row, moves);
    // A game in which nobody has moved yet is not listed.
    if (!row || (moves.length === 0 && !row.imported)) return [];
    const summary = summaryOf(table);
    const entry = entryOfRow(row, summary);
    if (!entry) throw new Refusal("bad-save", why.misfiled());
    notes.push([row, summary]);
    return [entry];
  };
  const entries = await Promise.all(
    games.map((game) => entryOf(game.key).catch((error) => damaged(game, error))),
  );
  // With storage full, they are made again next time.
  if (notes.length > 0) await note(notes).catch(() => {});
  return entries.flat();
}

function note(notes: [GameRow, Summary][]): Promise<unknown> {
  return write((tx) => {
    const games = tx.objectStore("games");
    return Promise.all(
      notes.map(async ([{ key, moveCount }, summary]) => {
        const row = await games.get(key);
        if (row?.moveCount === moveCount) await games.put({ ...row, summary });
      }),
    );
  });
}

function entryOfRow(row: GameRow, summary: unknown): GameEntry | undefined {
  if (!isSummary(summary)) return undefined;
  const { key, imported, seat } = row;
  const header = attempt(() => parseSave({ ...row.header, moves: [] }));
  if (header instanceof Refusal || key[0] !== header.id) return undefined;
  return { key, header, summary, playedAt: timeOf(row), imported, seat };
}

function entryOfUnsaved({ key, header, moves, isOnTable }: Unsaved): GameEntry {
  const summary = summaryOf(replay({ ...header, moves }));
  return { key, header, summary, playedAt: Date.now(), isOnTable, isUnsaved: true };
}

function damaged(game: Unread, error: unknown): DamagedEntry[] {
  if (!(error instanceof Refusal))
    return [{ ...game, refusal: new Refusal("bad-save", why.recordUnreadable()) }];
  // It has been deleted in the meantime.
  if (error.code === "stale") return [];
  return [{ ...game, refusal: error }];
}

function timeOf({ playedAt }: GameRow): number {
  return (typeof playedAt === "number" && new Date(playedAt).getTime()) || 0;
}

function newestFirst(a: Unread, b: Unread): number {
  return b.playedAt - a.playedAt;
}

/** How often people at this device have really thrown each face, 1 to 6. */
export async function thrownFaces(): Promise<number[]> {
  const byId = new Map<string, number[][]>();
  for (const game of (await allEntries()).filter(isGame)) {
    const counts = throwingSeats(game).map((seat) => game.summary.faces[seat] ?? []);
    // Copies of a game share their first throws, so only one of them counts.
    if (counts.length > 0 && !byId.has(game.header.id)) byId.set(game.header.id, counts);
  }
  const all = [...byId.values()].flat();
  return FACES.map((face) => sum(all.map((counts) => counts[face - 1] ?? 0)));
}
