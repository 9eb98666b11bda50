/** What the board that needs no server comes to: its saved games, its tables and its box, with no game twice. */
import { type Reading, readBox } from "../../../classroom/box.ts";
import { type Result, resultOf } from "../../../classroom/results.ts";
import { type AddedTable, type Count, countOf } from "../../../classroom/tables.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { StoredBoard } from "../../storage/board.ts";

export interface CountedTable extends Count {
  table: AddedTable;
  /** How many more games it holds, which the board has from elsewhere. */
  known: number;
}

export interface Contents {
  saved: Result[];
  tables: CountedTable[];
  readings: Reading[];
  /** All that counts, with what was typed last. */
  results: Result[];
}

/** Spares each keystroke in the box the counting of every table. */
const counts = new WeakMap<AddedTable, Count>();

export function contentsOf({ text, textId, tables, games }: StoredBoard): Contents {
  const saved = games.map((game) => resultOf(game.name, game));
  const readings = readBox(text);
  const typed = withIds(
    readings.flatMap((reading) => (reading instanceof Refusal ? [] : reading)),
    textId,
  );
  const seen = new Set([...saved, ...typed].map(({ id }) => id));
  const counted = tables.map((table): CountedTable => {
    const count = counts.get(table) ?? countOf(table);
    counts.set(table, count);
    const results = count.results.filter(({ id }) => !seen.has(id) && seen.add(id));
    return { table, results, problems: count.problems, known: count.results.length - results.length };
  });
  const results = [...saved, ...counted.flatMap((each) => each.results), ...typed];
  return { saved, tables: counted, readings, results };
}

/** An id lets the board know its own CSV again. It holds no name, and outlasts changes to other lines. */
function withIds(typed: Result[], textId: string): Result[] {
  const alike = new Map<number, number>();
  return typed.map((result) => {
    const nth = (alike.get(result.rolls) ?? 0) + 1;
    alike.set(result.rolls, nth);
    return { ...result, id: `${textId}-${result.rolls}-${nth}` };
  });
}
