/** Keeps each slot's game in step with the database. One call must end before the next begins. */

import { Refusal } from "../../core/refusal.ts";
import type { MoveRecord } from "../../core/types.ts";
import type { Header, Numbered } from "../../table/save.ts";
import { openStored } from "./check.ts";
import { troubleOf } from "./connection.ts";
import {
  type GameKey,
  isSameKey,
  keyIn,
  type Reading,
  read,
  type Slot,
  type Writing,
  write,
} from "./database.ts";
import {
  damage,
  endTroubleIfSaved,
  type Held,
  heldIn,
  insists,
  noteReading,
  savingTrouble,
  slots,
  unsaved,
} from "./memory.ts";
import { askToPersist } from "./persistence.ts";
import { hasMovedOn, isAsSeen, type Kept, putKept, putSlot } from "./slots.ts";
import { tellOtherTabs } from "./tabs.ts";

/** The slot's game, with whatever other tabs have added. One that cannot be opened is left where it is. */
export async function currentGame(slot: Slot): Promise<Kept | null> {
  const held = heldIn(slot);
  const key = insists(held) ? undefined : await lookAt(slot, held);
  const game = key && (await open(key, held));
  if (key === undefined || game === undefined) return held.game;
  slots.set(slot, { game, seen: key, isAhead: false });
  endTroubleIfSaved();
  return game;
}

/** Where storage fails, a slot only seems empty, and the player is told so. */
async function lookAt(slot: Slot, held: Held): Promise<GameKey | null | undefined> {
  try {
    const key = await read((tx) => newsOf(tx, slot, held));
    noteReading(null);
    return key;
  } catch (error) {
    if (!held.game) noteReading(troubleOf(error));
    return undefined;
  }
}

/** The key of the slot's game, or undefined if the database has nothing that this page lacks. */
async function newsOf(tx: Reading, slot: Slot, held: Held): Promise<GameKey | null | undefined> {
  const { game, seen, isAhead } = held;
  const key = await keyIn(tx, slot);
  if (!isSameKey(key, seen)) return key;
  if (game && isSameKey(key, game.key)) return (await isAsSeen(tx, game)) ? undefined : key;
  return isAhead ? undefined : key;
}

/** Gives null if the game is damaged or deleted, and undefined if storage does not answer. */
async function open(key: GameKey, { game, seen }: Held): Promise<Kept | null | undefined> {
  try {
    const { header, moves } = await openStored(key);
    return { key, header, moves: [...moves], stored: moves.length };
  } catch (error) {
    if (troubleOf(error) === "silent") {
      noteReading("silent");
      return undefined;
    }
    const isDeleted = error instanceof Refusal && error.code === "stale";
    const isTold = !game && isSameKey(key, seen);
    if (!isDeleted && !isTold) damage.set(error);
    return null;
  }
}

/** Puts a new game in the slot, or with null empties it. Gives false if the slot has a game not yet seen. */
export function beginGame(slot: Slot, header: Header | null): Promise<boolean> {
  const game: Kept | null = header && { key: [header.id, 0], header, moves: [], stored: 0 };
  return keep(slot, game, (tx) => isTaken(tx, slot));
}

/** Keeps a move. Gives false, and keeps nothing, if another tab has moved first. */
export async function appendMove(slot: Slot, record: Numbered<MoveRecord>): Promise<boolean> {
  const { game } = heldIn(slot);
  if (game?.moves.length !== record.n) return false;
  game.moves.push(record);
  const isKept = await keep(slot, game, (tx) => isLeftBehind(tx, slot, game));
  if (!isKept) game.moves.pop();
  return isKept;
}

/** Keeps the game's new characters. Gives false, and keeps nothing, if another tab has moved first. */
export async function recastGame(slot: Slot, header: Header): Promise<boolean> {
  const { game } = heldIn(slot);
  if (game?.header.id !== header.id) return false;
  const before = { header: game.header, isRecast: game.isRecast };
  Object.assign(game, { header, isRecast: true });
  const isKept = await keep(slot, game, (tx) => isLeftBehind(tx, slot, game));
  if (!isKept) Object.assign(game, before);
  return isKept;
}

async function isTaken(tx: Reading, slot: Slot): Promise<boolean> {
  const key = await keyIn(tx, slot);
  return !!key && !isSameKey(key, heldIn(slot).seen);
}

async function isLeftBehind(tx: Reading, slot: Slot, game: Kept): Promise<boolean> {
  const [key, row] = await Promise.all([keyIn(tx, slot), tx.objectStore("games").get(game.key)]);
  // A slot with no entry at all was wiped under this page, which stores its game again.
  return hasMovedOn(game, row) || (key !== undefined && !isSameKey(key, heldIn(slot).seen));
}

/** Makes `game` the slot's. If storage fails, play goes on in memory. */
async function keep(
  slot: Slot,
  game: Kept | null,
  isOvertaken: (tx: Reading) => Promise<boolean>,
): Promise<boolean> {
  const held = heldIn(slot);
  try {
    const noteStored = await write(async (tx) =>
      !insists(held) && (await isOvertaken(tx)) ? null : putAll(tx, slot, game),
    );
    if (!noteStored) return false;
    noteStored();
    noteReading(null);
    tellOtherTabs();
    if (game?.moves.length) askToPersist();
  } catch (error) {
    slots.set(slot, { ...held, game, isAhead: true });
    if (game && game.moves.length > game.stored) unsaved.add(game);
    if (!held.isAhead || game !== held.game) savingTrouble.set(troubleOf(error));
  }
  return true;
}

/** Stores the slot's game, and all else that the database lacks. Gives what to do once that is on disk. */
async function putAll(tx: Writing, slot: Slot, game: Kept | null): Promise<() => void> {
  const due = new Map([[slot, game]]);
  for (const [other, held] of slots) {
    if (other !== slot && held.isAhead && (insists(held) || !(await isTaken(tx, other))))
      due.set(other, held.game);
  }
  const keys = new Map<Kept, GameKey>();
  for (const each of new Set([...unsaved, ...due.values()]))
    if (each) keys.set(each, await putKept(tx, each));
  for (const [place, each] of due) await putSlot(tx, place, (each && keys.get(each)) ?? null);

  return () => {
    for (const [each, key] of keys) Object.assign(each, { key, stored: each.moves.length, isRecast: false });
    for (const [place, each] of due)
      slots.set(place, { game: each, seen: each?.key ?? null, isAhead: false });
    unsaved.clear();
    savingTrouble.set(null);
  };
}
