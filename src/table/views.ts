import type { View } from "../core/game.ts";
import { openTable } from "./open.ts";
import type { Save } from "./save.ts";

/** Every view of a sound save, however long: the one before each move, and then the last. */
export function* eachView({ moves, ...header }: Save): Generator<View> {
  const table = openTable(header);
  yield table.view();
  for (const record of moves) {
    table.apply(record);
    yield table.view();
  }
}
