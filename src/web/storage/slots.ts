/**
 * The game under way in each slot, kept in step with the database and with other tabs.
 * If storage fails, play goes on in memory, and each later move tries to store all that is missing.
 * Callers must let one call end before they make the next.
 */
import { Refusal } from "../../core/refusal.ts";
import type { MoveRecord } from "../../core/types.ts";
import { type Header, isSameCast, type Numbered, type Save } from "../../table/save.ts";
import { Watched } from "../platform/watched.ts";
import {
  askToPersist,
  type GameKey,
  type GameRow,
  isSameKey,
  keyIn,
  openStored,
  putGame,
  putSlot,
  type Reading,
  read,
  type Slot,
  type Trouble,
  troubleOf,
  type Writing,
  write,
} from "./database.ts";
import { tellOtherTabs } from "./tabs.ts";

/** A game as one page knows it. */
export interface LiveGame {
  key: GameKey;
  header: Header;
  moves: Save["moves"];
  /** How many of its moves are in the database. */
  stored: number;
  /** Its header has changed since it was stored. */
  isRecast?: boolean;
}

interface SlotState {
  game: LiveGame | null;
  /** The key that the database last had in this slot, even if that game cannot be opened. */
  seen: GameKey | null;
  /** The last change to the slot could not be stored. */
  isAhead: boolean;
}

const slots = new Map<Slot, SlotState>();
/** The games that have moves which only this page knows, also once their slot has another game. */
export const unsaved = new Set<LiveGame>();

/** Why games are not being saved. It is set again for each new game, so that a dismissed notice comes back. */
export const savingTrouble = new Watched<Trouble | null>(null);
/** Why the games in storage cannot be shown, until it answers. */
export const readingTrouble = new Watched<Trouble | null>(null);
/** Set to the error when a slot's game turns out not to open. */
export const damage = new Watched<unknown>(null);

export function noteReading(trouble: Trouble | null): void {
  if (trouble !== readingTrouble.value) readingTrouble.set(trouble);
}

export function stateOf(slot: Slot): SlotState {
  return slots.get(slot) ?? { game: null, seen: null, isAhead: false };
}

/** Such moves have been shown to the player, so nothing in the database may replace them. */
function hasUnsavedMoves({ game }: SlotState): boolean {
  return game !== null && unsaved.has(game);
}

function endTroubleIfSaved(): void {
  if (unsaved.size === 0 && ![...slots.values()].some(({ isAhead }) => isAhead)) savingTrouble.set(null);
}

/** The slot's game, with whatever other tabs have added. One that cannot be opened is left where it is. */
export async function currentGame(slot: Slot): Promise<LiveGame | null> {
  const state = stateOf(slot);
  const key = hasUnsavedMoves(state) ? undefined : await readSlot(slot, state);
  const game = key && (await openLiveGame(key, state));
  if (key === undefined || game === undefined) return state.game;
  slots.set(slot, { game, seen: key, isAhead: false });
  endTroubleIfSaved();
  return game;
}

/** As `changedKey`. A failure is reported, so that the player does not take the slot for empty. */
async function readSlot(slot: Slot, state: SlotState): Promise<GameKey | null | undefined> {
  try {
    const key = await read((tx) => changedKey(tx, slot, state));
    noteReading(null);
    return key;
  } catch (error) {
    if (!state.game) noteReading(troubleOf(error));
    return undefined;
  }
}

/** The key of the slot's game, or undefined if the database has nothing that this page lacks. */
async function changedKey(tx: Reading, slot: Slot, state: SlotState): Promise<GameKey | null | undefined> {
  const { game, seen, isAhead } = state;
  const key = await keyIn(tx, slot);
  if (!isSameKey(key, seen)) return key;
  if (game && isSameKey(key, game.key)) return (await isAsSeen(tx, game)) ? undefined : key;
  return isAhead ? undefined : key;
}

/** Gives null if the game is damaged or deleted, and undefined if storage does not answer. */
async function openLiveGame(key: GameKey, { game, seen }: SlotState): Promise<LiveGame | null | undefined> {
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
  const game: LiveGame | null = header && { key: [header.id, 0], header, moves: [], stored: 0 };
  return store(slot, game, (tx) => isTaken(tx, slot));
}

/** Keeps a move. Gives false, and keeps nothing, if another tab has moved first. */
export async function appendMove(slot: Slot, record: Numbered<MoveRecord>): Promise<boolean> {
  const { game } = stateOf(slot);
  if (game?.moves.length !== record.n) return false;
  game.moves.push(record);
  const isKept = await store(slot, game, (tx) => isLeftBehind(tx, slot, game));
  if (!isKept) game.moves.pop();
  return isKept;
}

/** Stores a changed header, such as new characters. Gives false, and keeps nothing, if another tab has moved first. */
export async function recastGame(slot: Slot, header: Header): Promise<boolean> {
  const { game } = stateOf(slot);
  if (game?.header.id !== header.id) return false;
  const before = { header: game.header, isRecast: game.isRecast };
  Object.assign(game, { header, isRecast: true });
  const isKept = await store(slot, game, (tx) => isLeftBehind(tx, slot, game));
  if (!isKept) Object.assign(game, before);
  return isKept;
}

async function isTaken(tx: Reading, slot: Slot): Promise<boolean> {
  const key = await keyIn(tx, slot);
  return !!key && !isSameKey(key, stateOf(slot).seen);
}

async function isLeftBehind(tx: Reading, slot: Slot, game: LiveGame): Promise<boolean> {
  const [key, row] = await Promise.all([keyIn(tx, slot), tx.objectStore("games").get(game.key)]);
  // A slot with no entry means that site data was cleared while the page was open. The game is stored again.
  return hasMovedOn(game, row) || (key !== undefined && !isSameKey(key, stateOf(slot).seen));
}

/** Makes `game` the slot's. If storage fails, play goes on in memory. */
async function store(
  slot: Slot,
  game: LiveGame | null,
  isOvertaken: (tx: Reading) => Promise<boolean>,
): Promise<boolean> {
  const state = stateOf(slot);
  try {
    const noteStored = await write(async (tx) =>
      !hasUnsavedMoves(state) && (await isOvertaken(tx)) ? null : putAll(tx, slot, game),
    );
    if (!noteStored) return false;
    noteStored();
    noteReading(null);
    tellOtherTabs();
    if (game?.moves.length) askToPersist();
  } catch (error) {
    slots.set(slot, { ...state, game, isAhead: true });
    if (game && game.moves.length > game.stored) unsaved.add(game);
    if (!state.isAhead || game !== state.game) savingTrouble.set(troubleOf(error));
  }
  return true;
}

/** Stores the slot's game, and all else that the database lacks. Gives what to do once that is on disk. */
async function putAll(tx: Writing, slot: Slot, game: LiveGame | null): Promise<() => void> {
  const due = new Map([[slot, game]]);
  for (const [other, state] of slots) {
    if (other !== slot && state.isAhead && (hasUnsavedMoves(state) || !(await isTaken(tx, other))))
      due.set(other, state.game);
  }
  const keys = new Map<LiveGame, GameKey>();
  for (const each of new Set([...unsaved, ...due.values()]))
    if (each) keys.set(each, await putLiveGame(tx, each));
  for (const [place, each] of due) await putSlot(tx, place, (each && keys.get(each)) ?? null);

  return () => {
    for (const [each, key] of keys) Object.assign(each, { key, stored: each.moves.length, isRecast: false });
    for (const [place, each] of due)
      slots.set(place, { game: each, seen: each?.key ?? null, isAhead: false });
    unsaved.clear();
    savingTrouble.set(null);
  };
}

/** Whether the database has the game just as this page last saw it there. */
async function isAsSeen(tx: Reading, game: LiveGame): Promise<boolean> {
  const row = await tx.objectStore("games").get(game.key);
  if (row?.moveCount !== game.stored || !row.header) return false;
  return game.isRecast || isSameCast(row.header, game.header);
}

function hasMovedOn(game: LiveGame, row: GameRow | undefined): boolean {
  return row !== undefined && row.moveCount !== game.stored;
}

/** Stores what the database lacks of a game, and gives the key that it then has. */
async function putLiveGame(tx: Writing, game: LiveGame): Promise<GameKey> {
  const { moves } = game;
  const row = await tx.objectStore("games").get(game.key);
  // A move does not undo another tab's choice of characters.
  const header = (!game.isRecast && row?.header) || game.header;
  // Moves that were shown here while storage failed are kept beside another tab's, as a copy.
  const isCopy = hasMovedOn(game, row);
  const key: GameKey = isCopy ? [header.id, Date.now()] : game.key;
  const playedAt = row?.moveCount === moves.length && !isCopy ? row.playedAt : Date.now();
  const next: GameRow = { key, header, moveCount: moves.length, playedAt };
  if (row?.imported) next.imported = true;
  await putGame(tx, next, moves, row && !isCopy ? game.stored : 0);
  return key;
}

export type Unsaved = LiveGame & { isOnTable: boolean };

/** Newest first. */
export function unsavedGames(): Unsaved[] {
  const onTables = [...slots.values()].map((state) => state.game);
  return [...unsaved].reverse().map((game) => ({ ...game, isOnTable: onTables.includes(game) }));
}

/** Every unsaved game; or before any has a move, the tables that could not be stored. */
export function gamesAtRisk(): LiveGame[] {
  if (unsaved.size > 0) return [...unsaved];
  return [...slots.values()].flatMap(({ game, isAhead }) => (game && isAhead ? game : []));
}

/** Drops a deleted game from memory. With no key, it drops every game. */
export function forgetGames(key?: GameKey): void {
  const isGone = (game: LiveGame | null): boolean => !key || isSameKey(key, game?.key);
  for (const game of unsaved) if (isGone(game)) unsaved.delete(game);
  for (const [slot, { game }] of slots) if (isGone(game)) slots.delete(slot);
  endTroubleIfSaved();
}
