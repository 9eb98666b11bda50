import type { View } from "../core/game.ts";
import { openTable } from "./open.ts";
import { replay } from "./replay.ts";
import type { Save } from "./save.ts";

/** Every view of a save: the one before each move, and then the last. */
export function viewsOf(save: Save): View[] {
  const views: View[] = [];
  const { header } = replay(save, (table) => views.push(table.view()));
  return [openTable(header).view(), ...views];
}
