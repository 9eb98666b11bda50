/** What this page holds of each slot, and what of that the database lacks. */
import { Watched } from "../platform/watched.ts";
import type { Trouble } from "./connection.ts";
import { type GameKey, isSameKey, type Slot } from "./database.ts";
import type { Kept } from "./slots.ts";

export interface Held {
  game: Kept | null;
  /** The key that the database last had in this slot, even if that game cannot be opened. */
  seen: GameKey | null;
  /** The last change to the slot could not be stored. */
  isAhead: boolean;
}

export const slots = new Map<Slot, Held>();
/** The games that have moves which only this page knows, also once their slot has another game. */
export const unsaved = new Set<Kept>();

/** Why games are not being saved. It is set anew once for each game that this befalls. */
export const savingTrouble = new Watched<Trouble | null>(null);
/** Set to the error when a slot's game turns out not to open. */
export const damage = new Watched<unknown>(null);

export function heldIn(slot: Slot): Held {
  return slots.get(slot) ?? { game: null, seen: null, isAhead: false };
}

/** Moves that have been shown while storage failed give way to nothing in the database. */
export function insists({ game }: Held): boolean {
  return game !== null && unsaved.has(game);
}

export function endTroubleIfSaved(): void {
  if (unsaved.size === 0 && ![...slots.values()].some(({ isAhead }) => isAhead)) savingTrouble.set(null);
}

export type Unsaved = Kept & { isOnTable: boolean };

/** Newest first. */
export function unsavedGames(): Unsaved[] {
  const onTables = [...slots.values()].map(({ game }) => game);
  return [...unsaved].reverse().map((kept) => ({ ...kept, isOnTable: onTables.includes(kept) }));
}

/** Every unsaved game; or before any has a move, the tables that could not be stored. */
export function gamesAtRisk(): Kept[] {
  if (unsaved.size > 0) return [...unsaved];
  return [...slots.values()].flatMap(({ game, isAhead }) => (game && isAhead ? game : []));
}

/** Lets go of a game that has been deleted, or with no key, of all. */
export function forgetGames(key?: GameKey): void {
  const isGone = (kept: Kept | null): boolean => !key || isSameKey(key, kept?.key);
  for (const kept of unsaved) if (isGone(kept)) unsaved.delete(kept);
  for (const [slot, { game }] of slots) if (isGone(game)) slots.delete(slot);
  endTroubleIfSaved();
}
