/** Keeps each slot's game in the database, or in memory for as long as the database fails. */
import { Refusal } from "../../rules/refusal.ts";
import type { MoveRecord } from "../../rules/words.ts";
import { type Header, type Numbered, SAVE_VERSION, type Save } from "../../table/save.ts";
import { notify } from "../ui/notices.tsx";
import {
  deleteGame,
  type GameKey,
  type GameRow,
  getMoves,
  isSameKey,
  keyIn,
  putGame,
  read,
  type Slot,
  type Writing,
  write,
} from "./database.ts";
import { offerDownload } from "./export.ts";
import { tellOtherTabs } from "./tabs.ts";

export { changedElsewhere } from "./tabs.ts";

export interface Kept {
  key: GameKey;
  header: Header;
  moves: Save["moves"];
  /** How many of its moves are in the database. */
  stored: number;
}

const games = new Map<Slot, Kept | null>();
/** The slots in which memory is ahead of the database. */
const unsaved = new Set<Slot>();
/** Where a slot's game could not be opened, its key. */
const unopened = new Map<Slot, GameKey>();

/** The slot's game, with whatever other tabs have added. One that cannot be opened is left where it is. */
export async function currentGame(slot: Slot): Promise<Kept | null> {
  const known = games.get(slot) ?? null;
  // Storage that fails is reported when there is something to store.
  const kept = unsaved.has(slot) ? known : await load(slot, known).catch(() => known);
  games.set(slot, kept);
  return kept;
}

async function load(slot: Slot, known: Kept | null): Promise<Kept | null> {
  const key = await read((tx) => keyIn(tx, slot));
  // A slot with no entry at all is new, or was wiped under this page, which stores its game again.
  if (!key) return key === undefined ? known : null;
  try {
    const isKnown = known && isSameKey(key, known.key);
    if (isKnown && (await read((tx) => tx.objectStore("games").get(key)))?.moveCount === known.stored)
      return known;
    const { header, moves } = await (await import("./check.ts")).openStored(key);
    return { key, header, moves: [...moves], stored: moves.length };
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : "Reload to try again.";
    const isDeleted = error instanceof Refusal && error.code === "stale";
    if (!isDeleted && !isSameKey(key, unopened.get(slot)))
      notify("damage", { text: `Your last game cannot be opened, and is kept in History. ${cause}` });
    unopened.set(slot, key);
    return null;
  }
}

/** Puts a new game in the slot, or with null empties it. Gives false if another tab's new game came first. */
export async function beginGame(slot: Slot, header: Header | null): Promise<boolean> {
  const last = games.get(slot);
  const kept: Kept | null = header && { key: [header.id, 0], header, moves: [], stored: 0 };

  const isBegun = await store(slot, true, async (tx) => {
    const old = await keyIn(tx, slot);
    const isUnseen = old && !isSameKey(old, last?.key) && !isSameKey(old, unopened.get(slot));
    if (isUnseen && !unsaved.has(slot)) return false;

    if (last && last.moves.length > last.stored)
      await putKept(tx, last, await tx.objectStore("games").get(last.key));
    if (old) await retire(tx, old);
    await tx.objectStore("slots").put(kept?.key ?? null, slot);
    if (kept) await putKept(tx, kept, undefined);
    return true;
  });
  if (isBegun) games.set(slot, kept);
  return isBegun;
}

/** A table at which nobody moved is no history. Moves that have lost their row get one, to be listed by. */
async function retire(tx: Writing, key: GameKey): Promise<void> {
  const row = await tx.objectStore("games").get(key);
  if (!row && (await getMoves(tx, key)).length > 0) await tx.objectStore("games").put({ key } as GameRow);
  if (row?.moveCount === 0 && row.header?.version === SAVE_VERSION) await deleteGame(tx, key);
}

/** Keeps a move. Gives false, and keeps nothing, if another tab has moved first. */
export async function appendMove(slot: Slot, record: Numbered<MoveRecord>): Promise<boolean> {
  const kept = games.get(slot);
  if (kept?.moves.length !== record.n) return false;
  let { key } = kept;
  kept.moves.push(record);

  const isKept = await store(slot, false, async (tx) => {
    const [current, row] = await Promise.all([
      tx.objectStore("slots").get(slot),
      tx.objectStore("games").get(key),
    ]);
    const isReplaced = current !== undefined && !isSameKey(current, key);
    if ((hasMovedOn(kept, row) || isReplaced) && !unsaved.has(slot)) return false;

    key = await putKept(tx, kept, row);
    if (!isSameKey(current, key)) await tx.objectStore("slots").put(key, slot);
    return true;
  });

  if (!isKept) kept.moves.pop();
  else if (!unsaved.has(slot)) Object.assign(kept, { key, stored: kept.moves.length });
  return isKept;
}

function hasMovedOn(kept: Kept, row: GameRow | undefined): boolean {
  return row !== undefined && row.moveCount !== kept.stored;
}

/** Stores the moves that `row` lacks, and gives the key under which they are. */
async function putKept(tx: Writing, kept: Kept, row: GameRow | undefined): Promise<GameKey> {
  const { header, moves } = kept;
  // Moves that were shown here while storage failed are kept beside another tab's, as a copy.
  const isCopy = hasMovedOn(kept, row);
  const key: GameKey = isCopy ? [header.id, Date.now()] : kept.key;
  const next: GameRow = { key, header, moveCount: moves.length, playedAt: Date.now() };
  if (row?.imported) next.imported = true;
  await putGame(tx, next, moves, row && !isCopy ? kept.stored : 0);
  return key;
}

/** Gives the job's answer. If storage fails, play goes on in memory, and the player is told once a game. */
async function store(slot: Slot, isNew: boolean, job: (tx: Writing) => Promise<boolean>): Promise<boolean> {
  try {
    if (!(await write(job))) return false;
    markSaved(slot);
    tellOtherTabs();
  } catch (error) {
    const last = games.get(slot);
    if (isNew || !unsaved.has(slot)) offerDownload("storage", error, () => games.get(slot) ?? last);
    unsaved.add(slot);
  }
  return true;
}

function markSaved(slot: Slot): void {
  unsaved.delete(slot);
  if (unsaved.size === 0) notify("storage", null);
}

/** The games that have moves which only this page knows. */
export function unsavedGames(): Kept[] {
  return [...games.values()].filter((kept): kept is Kept => !!kept && kept.moves.length > kept.stored);
}

/** Lets go of a game that has been deleted. */
export function forgetGame(key: GameKey): void {
  for (const [slot, kept] of games) {
    if (!isSameKey(key, kept?.key)) continue;
    games.delete(slot);
    markSaved(slot);
  }
}
