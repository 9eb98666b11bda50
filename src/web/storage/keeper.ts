/** Keeps each slot's game in the database, or in memory for as long as the database fails. */
import { Refusal } from "../../rules/refusal.ts";
import type { MoveRecord } from "../../rules/words.ts";
import type { Header, Numbered, Save } from "../../table/save.ts";
import { notify } from "../ui/notices.tsx";
import { Watched } from "../watched.ts";
import {
  deleteGame,
  type GameKey,
  getMoves,
  isSameKey,
  putGame,
  read,
  type Slot,
  type Writing,
  write,
} from "./database.ts";
import { downloadSave } from "./export.ts";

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

/** Set whenever another tab may have changed the database. */
export const changedElsewhere = new Watched({});
const channel = new BroadcastChannel("sixfold");
channel.onmessage = () => changedElsewhere.set({});
// A sleeping tab misses messages.
document.addEventListener("visibilitychange", () => !document.hidden && changedElsewhere.set({}));

export function tellOtherTabs(): void {
  channel.postMessage(null);
}

/** The slot's game, with whatever other tabs have added. One that cannot be opened is left where it is. */
export async function currentGame(slot: Slot): Promise<Kept | null> {
  try {
    if (!unsaved.has(slot)) games.set(slot, await load(slot, games.get(slot)));
  } catch (error) {
    if (error instanceof Refusal) {
      games.set(slot, null);
      notify("damage", { text: `Your last game cannot be opened, and is kept in History. ${error.message}` });
    }
  }
  return games.get(slot) ?? null;
}

async function load(slot: Slot, known: Kept | null | undefined): Promise<Kept | null> {
  const found = await read(async (tx) => {
    const key = await tx.objectStore("slots").get(slot);
    // A slot with no entry at all is new, or was wiped under this page, which stores its game again.
    if (!key) return key === undefined ? (known ?? null) : null;
    if (!Array.isArray(key)) return null;
    const row = await tx.objectStore("games").get(key);
    if (known && isSameKey(key, known.key) && row?.moveCount === known.stored) return known;
    return { key, row, moves: await getMoves(tx, key) };
  });
  if (!found || "stored" in found) return found;

  const { openStored } = await import("./check.ts");
  const { header, moves } = openStored(found.row, found.moves);
  return { key: found.key, header, moves: [...moves], stored: moves.length };
}

/** Puts a new game in the slot, or with null empties it. */
export async function beginGame(slot: Slot, header: Header | null): Promise<void> {
  const kept: Kept | null = header && { key: [header.id, 0], header, moves: [], stored: 0 };
  games.set(slot, kept);
  await store(slot, async (tx) => {
    const old = await tx.objectStore("slots").get(slot);
    const oldRow = Array.isArray(old) ? await tx.objectStore("games").get(old) : undefined;
    // A table at which nobody moved is no history.
    if (oldRow?.moveCount === 0 && oldRow.header?.version === header?.version)
      await deleteGame(tx, oldRow.key);
    await tx.objectStore("slots").put(kept?.key ?? null, slot);
    if (kept)
      await putGame(tx, { key: kept.key, header: kept.header, moveCount: 0, playedAt: Date.now() }, []);
    return true;
  });
}

/** Keeps a move. Gives false, and keeps nothing, if another tab has moved first. */
export async function appendMove(slot: Slot, record: Numbered<MoveRecord>): Promise<boolean> {
  const kept = games.get(slot);
  if (kept?.moves.length !== record.n) return false;
  const { header, moves } = kept;
  let { key } = kept;
  moves.push(record);

  const isKept = await store(slot, async (tx) => {
    const [current, row] = await Promise.all([
      tx.objectStore("slots").get(slot),
      tx.objectStore("games").get(key),
    ]);
    const hasMovedOn = row !== undefined && row.moveCount !== kept.stored;
    const isReplaced = current !== undefined && !isSameKey(current, key);
    if ((hasMovedOn || isReplaced) && !unsaved.has(slot)) return false;

    // Moves that were shown here while storage failed are kept beside another tab's, as a copy.
    if (hasMovedOn) key = [header.id, Date.now()];
    const next = {
      key,
      header,
      moveCount: moves.length,
      playedAt: Date.now(),
      ...(row?.imported && { imported: row.imported }),
    };
    await putGame(tx, next, moves, row && !hasMovedOn ? kept.stored : 0);
    if (!isSameKey(current, key)) await tx.objectStore("slots").put(key, slot);
    return true;
  });

  if (!isKept) moves.pop();
  else if (!unsaved.has(slot)) Object.assign(kept, { key, stored: moves.length });
  return isKept;
}

/** Gives the job's answer. If storage fails, play goes on in memory, and the player is told. */
async function store(slot: Slot, job: (tx: Writing) => Promise<boolean>): Promise<boolean> {
  try {
    if (!(await write(job))) return false;
    unsaved.delete(slot);
    if (unsaved.size === 0) notify("storage", null);
    tellOtherTabs();
  } catch (error) {
    if (!unsaved.has(slot) || games.get(slot)?.moves.length === 0) warn(slot, error);
    unsaved.add(slot);
  }
  return true;
}

function warn(slot: Slot, error: unknown): void {
  const cause = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
  const run = (): void => {
    const kept = games.get(slot);
    if (kept) downloadSave({ ...kept.header, moves: kept.moves });
  };
  notify("storage", {
    text: `This game is not being saved: the browser's storage is ${cause}.`,
    action: { label: "Download", run },
  });
}
