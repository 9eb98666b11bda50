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

/** The same one by one, for a save that is known to be sound and may be very long. */
export function* eachView({ moves, ...header }: Save): Generator<View> {
  const table = openTable(header);
  yield table.view();
  for (const record of moves) {
    table.apply(record);
    yield table.view();
  }
}
