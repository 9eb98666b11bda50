/** Playing a save again, move by move. */
import type { View } from "../core/game.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import * as why from "../i18n/compiled/save-refusals.ts";
import type { Save } from "./save.ts";
import { openTable, type Table } from "./table.ts";

/** Opens a save by playing it again, all or nothing. `onMove` sees the table after each move. */
export function replay({ moves, ...header }: Save, onMove?: (table: Table) => void): Table {
  const table = attempt(() => openTable(header));
  if (table instanceof Refusal) throw new Refusal("bad-save", why.setupBreaksRules(), ...table.reasons);

  for (const [index, record] of moves.entries()) {
    const refusal = attempt(() => table.apply(record));
    if (refusal) {
      const breaks = refusal.code === "wrong-chance" ? why.moveBreaksSeed : why.moveBreaksRules;
      throw new Refusal("bad-save", breaks({ move: index + 1 }), ...refusal.reasons);
    }
    onMove?.(table);
  }
  return table;
}

/** Every view of a save that has been checked: the one before each move, and then the last. */
export function* eachView({ moves, ...header }: Save): Generator<View> {
  const table = openTable(header);
  yield table.view();
  for (const record of moves) {
    table.apply(record);
    yield table.view();
  }
}
