/** Keeps each slot's game in the database, or in memory for as long as the database fails. */
import { Refusal } from "../../rules/refusal.ts";
import type { MoveRecord } from "../../rules/words.ts";
import { type Header, isSameCast, type Numbered, SAVE_VERSION, type Save } from "../../table/save.ts";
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

interface Kept {
  key: GameKey;
  header: Header;
  moves: Save["moves"];
  /** How many of its moves are in the database. */
  stored: number;
  /** Its characters have changed since it was stored. */
  isRecast?: boolean;
}

const games = new Map<Slot, Kept | null>();
/** The slots in which memory is ahead of the database. */
const slotsAhead = new Set<Slot>();
/** The games that have moves which only this page knows, also once their slot has another game. */
const unsaved = new Set<Kept>();
/** Where a slot's game could not be opened, its key. */
const unopened = new Map<Slot, GameKey>();

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/** The slot's game, with whatever other tabs have added. One that cannot be opened is left where it is. */
export async function currentGame(slot: Slot): Promise<Kept | null> {
  const known = games.get(slot) ?? null;
  // Storage that fails is reported when there is something to store.
  const key = slotsAhead.has(slot) ? undefined : await newsOf(slot, known).catch(() => undefined);
  if (key === undefined) return known;
  const kept = key && (await open(slot, key));
  games.set(slot, kept);
  return kept;
}

/** The key of the slot's game, or undefined if the database has nothing that this page lacks. */
function newsOf(slot: Slot, known: Kept | null): Promise<GameKey | null | undefined> {
  return read(async (tx) => {
    const key = await keyIn(tx, slot);
    if (!known || !isSameKey(key, known.key)) return key;
    const row = await tx.objectStore("games").get(known.key);
    return row?.moveCount === known.stored && isSameCast(row.header, known.header) ? undefined : key;
  });
}

async function open(slot: Slot, key: GameKey): Promise<Kept | null> {
  const { openStored } = await import("./check.ts");
  try {
    const { header, moves } = await openStored(key);
    return { key, header, moves: [...moves], stored: moves.length };
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : "The browser cannot read it.";
    const isDeleted = error instanceof Refusal && error.code === "stale";
    if (!isDeleted && !isSameKey(key, unopened.get(slot)))
      notify("damage", { text: `Your last game cannot be opened, and is kept in History. ${cause}` });
    unopened.set(slot, key);
    return null;
  }
}

/** Puts a new game in the slot, or with null empties it. Gives false if another tab's new game came first. */
export function beginGame(slot: Slot, header: Header | null): Promise<boolean> {
  const seen = [games.get(slot)?.key, unopened.get(slot)];
  return keep(slot, header && { key: [header.id, 0], header, moves: [], stored: 0 }, async (tx) => {
    const current = await keyIn(tx, slot);
    return !!current && !seen.some((key) => isSameKey(current, key));
  });
}

/** Keeps a move. Gives false, and keeps nothing, if another tab has moved first. */
export async function appendMove(slot: Slot, record: Numbered<MoveRecord>): Promise<boolean> {
  const kept = games.get(slot);
  if (kept?.moves.length !== record.n) return false;
  kept.moves.push(record);

  const isKept = await keep(slot, kept, (tx) => isLeftBehind(tx, slot, kept));
  if (!isKept) kept.moves.pop();
  return isKept;
}

/** Keeps the game's new characters. Gives false, and keeps nothing, if another tab has moved first. */
export async function recastGame(slot: Slot, header: Header): Promise<boolean> {
  const kept = games.get(slot);
  if (kept?.header.id !== header.id) return false;
  const before = { header: kept.header, isRecast: kept.isRecast };
  Object.assign(kept, { header, isRecast: true });
  const isKept = await keep(slot, kept, (tx) => isLeftBehind(tx, slot, kept));
  if (!isKept) Object.assign(kept, before);
  return isKept;
}

async function isLeftBehind(tx: Writing, slot: Slot, kept: Kept): Promise<boolean> {
  const [current, row] = await Promise.all([keyIn(tx, slot), tx.objectStore("games").get(kept.key)]);
  // A slot with no entry at all was wiped under this page, which stores its game again.
  return hasMovedOn(kept, row) || (current !== undefined && !isSameKey(current, kept.key));
}

/** Makes `kept` the slot's game. If storage fails, play goes on in memory, and the player is told once a game. */
async function keep(
  slot: Slot,
  kept: Kept | null,
  isOvertaken: (tx: Writing) => Promise<boolean>,
): Promise<boolean> {
  // What has been shown while storage failed gives way to no other tab.
  const isAhead = slotsAhead.has(slot);
  try {
    const keys = await write(async (tx) =>
      !isAhead && (await isOvertaken(tx)) ? null : putAll(tx, slot, kept),
    );
    if (!keys) return false;
    for (const [game, key] of keys) Object.assign(game, { key, stored: game.moves.length, isRecast: false });
    unsaved.clear();
    slotsAhead.clear();
    notify("storage", null);
    tellOtherTabs();
  } catch (error) {
    if (!isAhead || kept !== games.get(slot)) offerDownload("storage", error, () => savesFor(slot));
    slotsAhead.add(slot);
    if (kept?.moves.length) unsaved.add(kept);
  }
  games.set(slot, kept);
  return true;
}

/** Stores the slot's game, and all else that the database lacks. Gives the key that each game now has. */
async function putAll(tx: Writing, slot: Slot, kept: Kept | null): Promise<Map<Kept, GameKey>> {
  const slots = new Map([...games].filter(([each]) => slotsAhead.has(each))).set(slot, kept);
  const keys = new Map<Kept, GameKey>();
  for (const game of new Set([...unsaved, ...slots.values()])) {
    if (game) keys.set(game, await putKept(tx, game));
  }
  for (const [each, game] of slots) await putSlot(tx, each, (game && keys.get(game)) ?? null);
  return keys;
}

async function putKept(tx: Writing, kept: Kept): Promise<GameKey> {
  const { moves } = kept;
  const row = await tx.objectStore("games").get(kept.key);
  const header = (!kept.isRecast && row?.header) || kept.header;
  // Moves that were shown here while storage failed are kept beside another tab's, as a copy.
  const isCopy = hasMovedOn(kept, row);
  const key: GameKey = isCopy ? [header.id, Date.now()] : kept.key;
  const next: GameRow = { key, header, moveCount: moves.length, playedAt: Date.now() };
  if (row?.imported) next.imported = true;
  await putGame(tx, next, moves, row && !isCopy ? kept.stored : 0);
  return key;
}

function hasMovedOn(kept: Kept, row: GameRow | undefined): boolean {
  return row !== undefined && row.moveCount !== kept.stored;
}

async function putSlot(tx: Writing, slot: Slot, key: GameKey | null): Promise<void> {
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

/** Every unsaved game; or before any has a move, the slot's own. */
function savesFor(slot: Slot): Save[] {
  const wanted = unsaved.size > 0 ? [...unsaved] : [games.get(slot)];
  return wanted.flatMap((kept) => (kept ? { ...kept.header, moves: kept.moves } : []));
}

export type Unsaved = Kept & { isOnTable: boolean };

/** Newest first. */
export function unsavedGames(): Unsaved[] {
  return [...unsaved].reverse().map((kept) => ({ ...kept, isOnTable: [...games.values()].includes(kept) }));
}

/** Lets go of a game that has been deleted. */
export function forgetGame(key: GameKey): void {
  for (const kept of unsaved) if (isSameKey(key, kept.key)) unsaved.delete(kept);
  for (const [slot, kept] of games) {
    if (!isSameKey(key, kept?.key)) continue;
    games.delete(slot);
    slotsAhead.delete(slot);
  }
  if (unsaved.size + slotsAhead.size === 0) notify("storage", null);
}
