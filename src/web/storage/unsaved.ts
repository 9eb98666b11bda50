/** The games that only this page knows whole, for History and for a download. */
import { type GameKey, isSameKey } from "./database.ts";
import { endTroubleIfSaved, slots, unsaved } from "./memory.ts";
import type { Kept } from "./slots.ts";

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
