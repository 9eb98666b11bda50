/** Adds imported and online games to the database. No game is stored twice, and no move is lost. */

import { attempt, Refusal } from "../../core/refusal.ts";
import { recast, type Save, withHint } from "../../table/save.ts";
import { slotOf, type Table } from "../../table/table.ts";
import type { Note } from "../../table/write-save.ts";
import {
  checkStored,
  type GameKey,
  type GameRow,
  getCopies,
  getMoves,
  keyIn,
  putGame,
  putSlot,
  type Writing,
} from "./database.ts";
import { summaryOf } from "./entries.ts";

/** It was new, was here already, replaced a shorter copy, or is kept beside a copy that went another way. */
export type Fate = "new" | "known" | "longer" | "beside";

/** `table` must come from `parseSave`, which orders keys, as copies are compared by their JSON. */
export interface Arrival {
  table: Table;
  note: Note;
}

/** Different games go in side by side, and copies of one game one after another. */
export async function mergeGames(tx: Writing, arrivals: readonly Arrival[]): Promise<Fate[]> {
  const byId = new Map<string, Arrival[]>();
  for (const arrival of arrivals) {
    const { id } = arrival.table.header;
    if (!byId.get(id)?.push(arrival)) byId.set(id, [arrival]);
  }
  const merged = (await Promise.all([...byId].map(([id, copies]) => mergeCopies(tx, id, copies)))).flat();
  for (const { fate, key, table, note } of merged) {
    if (key && fate !== "known" && note.isOnTable && canGoOn(table)) await seatIfFree(tx, table, key);
  }
  return merged.map(({ fate }) => fate);
}

type Merged = Arrival & { fate: Fate; key?: GameKey };

async function mergeCopies(tx: Writing, id: string, arrivals: Arrival[]): Promise<Merged[]> {
  const rows = await getCopies(tx, id);
  const [first] = arrivals;
  // Nearly every game is alone, and need not be compared with any.
  if (first && rows.length + arrivals.length === 1)
    return [{ ...first, fate: "new", key: (await put(tx, [id, 0], first)).key }];

  const copies = new Copies<GameRow>();
  let nextCopy = 0;
  for (const row of rows) {
    nextCopy = Math.max(nextCopy, (Number(row.key[1]) || 0) + 1);
    const table = await soundGame(tx, row);
    if (table) copies.enter(table).settle(row);
  }

  const merged: Merged[] = [];
  for (const arrival of arrivals) {
    const { isKnown, start, settle } = copies.enter(arrival.table);
    const fate = isKnown ? "known" : start ? "longer" : nextCopy > 0 ? "beside" : "new";
    // A copy with no new moves may still add that a hint was used, or that the game was played here.
    const bringsHint = start && arrival.table.header.setup.hinted && !start.header?.setup.hinted;
    const isNews = !isKnown || bringsHint || (start?.imported && !arrival.note.imported);
    const row = isNews ? await put(tx, start?.key ?? [id, nextCopy++], arrival, start) : undefined;
    if (row) settle(row);
    merged.push({ ...arrival, fate, key: row?.key });
  }
  return merged;
}

/** A game that was played here does not become `imported` when a longer copy replaces it. */
async function put(tx: Writing, key: GameKey, { table, note }: Arrival, old?: GameRow): Promise<GameRow> {
  const { moves } = table;
  const header = old?.header?.setup.hinted ? withHint(table.header) : table.header;
  const playedAt = Math.max(note.playedAt, Number(old?.playedAt) || 0);
  const row: GameRow = { key, header, moveCount: moves.length, playedAt, summary: summaryOf(table) };
  const seat = note.seat ?? old?.seat;
  if (seat !== undefined) row.seat = seat;
  if (note.imported && (!old || old.imported)) row.imported = true;
  await putGame(tx, row, moves as Save["moves"]);
  return row;
}

/** A game that was under way goes back to its table, unless another is under way there. */
async function seatIfFree(tx: Writing, { header }: Table, key: GameKey): Promise<void> {
  const slot = slotOf(header);
  const sitting = await keyIn(tx, slot);
  const row = sitting && (await tx.objectStore("games").get(sitting));
  const table = row && (await soundGame(tx, row));
  if (!table || table.moves.length === 0 || !canGoOn(table)) await putSlot(tx, slot, key);
}

function canGoOn(table: Table): boolean {
  return table.view().phase !== "over" && table.header.setup.mode !== "online";
}

async function soundGame(tx: Writing, row: GameRow): Promise<Table | undefined> {
  const moves = await getMoves(tx, row.key);
  const table = attempt(() => checkStored(row, moves));
  return table instanceof Refusal ? undefined : table;
}

/** The copies of one game as a prefix tree of their moves, so that adding one need not compare it with each. */
class Copies<Copy> {
  /** Numbers each place in the tree, by the place before it and the step from there. */
  readonly #places = new Map<string, number>();
  readonly #ends = new Map<number, Copy>();

  /**
   * Enters a game's moves. `isKnown` says that some copy had them all, and `start` is the longest copy
   * that they go on from or equal. `settle` makes a copy the one that ends where they do.
   */
  enter(table: Table): { isKnown: boolean; start: Copy | undefined; settle(copy: Copy): void } {
    const before = this.#places.size;
    let [place, startPlace] = [-1, -1];
    for (const step of [termsOf(table), ...table.moves]) {
      const path = `${place} ${JSON.stringify(step)}`;
      place = this.#places.get(path) ?? this.#places.size;
      this.#places.set(path, place);
      if (this.#ends.has(place)) startPlace = place;
    }
    const isKnown = this.#places.size === before;
    return {
      isKnown,
      start: isKnown ? this.#ends.get(place) : this.#ends.get(startPlace),
      settle: (copy) => {
        if (!isKnown) this.#ends.delete(startPlace);
        this.#ends.set(place, copy);
      },
    };
  }
}

/** What copies of one game have in common: the setup, without the names, characters and hint, which may change. */
function termsOf({ header }: Table): object {
  const nobodies = header.setup.players.map(() => ({ name: "" }));
  return { ...recast(header, nobodies).setup, hinted: undefined };
}
