/** What the database knows of a game at its table: whether it has changed there, and how it is stored. */
import { type Header, isSameCast, SAVE_VERSION, type Save } from "../../table/save.ts";
import {
  deleteGame,
  type GameKey,
  type GameRow,
  getMoves,
  isSameKey,
  keyIn,
  putGame,
  type Reading,
  type Slot,
  type Writing,
} from "./database.ts";

/** A game as one page knows it. */
export interface Kept {
  key: GameKey;
  header: Header;
  moves: Save["moves"];
  /** How many of its moves are in the database. */
  stored: number;
  /** Its characters have changed since it was stored. */
  isRecast?: boolean;
}

/** Whether the database has the game just as this page last saw it there. */
export async function isAsSeen(tx: Reading, kept: Kept): Promise<boolean> {
  const row = await tx.objectStore("games").get(kept.key);
  if (row?.moveCount !== kept.stored || !row.header) return false;
  return kept.isRecast || isSameCast(row.header, kept.header);
}

export function hasMovedOn(kept: Kept, row: GameRow | undefined): boolean {
  return row !== undefined && row.moveCount !== kept.stored;
}

/** Stores what the database lacks of a game, and gives the key that it then has. */
export async function putKept(tx: Writing, kept: Kept): Promise<GameKey> {
  const { moves } = kept;
  const row = await tx.objectStore("games").get(kept.key);
  // A move does not undo another tab's choice of characters.
  const header = (!kept.isRecast && row?.header) || kept.header;
  // Moves that were shown here while storage failed are kept beside another tab's, as a copy.
  const isCopy = hasMovedOn(kept, row);
  const key: GameKey = isCopy ? [header.id, Date.now()] : kept.key;
  const playedAt = row?.moveCount === moves.length && !isCopy ? row.playedAt : Date.now();
  const next: GameRow = { key, header, moveCount: moves.length, playedAt };
  if (row?.imported) next.imported = true;
  await putGame(tx, next, moves, row && !isCopy ? kept.stored : 0);
  return key;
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
