/** What this page holds of each slot, and what of that the database lacks. */
import { Watched } from "../platform/watched.ts";
import type { Trouble } from "./connection.ts";
import type { GameKey, Slot } from "./database.ts";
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
/** Why the games in storage cannot be shown, until it answers. */
export const readingTrouble = new Watched<Trouble | null>(null);
/** Set to the error when a slot's game turns out not to open. */
export const damage = new Watched<unknown>(null);

export function noteReading(trouble: Trouble | null): void {
  if (trouble !== readingTrouble.value) readingTrouble.set(trouble);
}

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
