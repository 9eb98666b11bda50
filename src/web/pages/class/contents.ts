/** The results on the board that needs no server: its saved games, its tables and its box, with no game twice. */

import { type Reading, readBox } from "../../../classroom/box.ts";
import type { Result } from "../../../classroom/results.ts";
import { type AddedTable, type Count, countOf } from "../../../classroom/tables.ts";
import { Refusal } from "../../../core/refusal.ts";
import { EXPERIMENTS } from "../../../experiments/index.ts";
import { sixFaces } from "../../../experiments/six-faces.ts";
import { digestOf } from "../../../table/save.ts";
import { boxOf, onceEach, type StoredBoard } from "../../storage/board.ts";

export interface CountedTable extends Count {
  table: AddedTable;
  /** How many more games it holds, which the board has from elsewhere. */
  known: number;
}

export interface Contents {
  saved: Result[];
  tables: CountedTable[];
  /** Of each box, by its experiment's id. */
  readings: Record<string, Reading[]>;
  /** All that counts in any experiment, with what was typed last. */
  results: Result[];
}

/** A cache, so that a keystroke in the box does not count every table again. */
const counts = new WeakMap<AddedTable, Count>();

export function contentsOf(board: StoredBoard): Contents {
  const { tables, games } = board;
  const saved = games.map((game) => ({ ...game, experiment: sixFaces.id, outcome: game.faces.length }));
  const readings: Contents["readings"] = {};
  const typed = EXPERIMENTS.flatMap((experiment) => {
    const { text, textId } = boxOf(board, experiment);
    const read = readBox(text, experiment);
    readings[experiment.id] = read;
    return withIds(
      read.flatMap((reading) => (reading instanceof Refusal ? [] : reading)),
      textId,
    );
  });
  const whole = tables.map((table) => {
    const count = counts.get(table) ?? countOf(table);
    counts.set(table, count);
    return { table, count };
  });
  const firsts = new Set(onceEach([...saved, ...typed, ...whole.flatMap(({ count }) => count.results)]));
  const counted = whole.map(({ table, count }): CountedTable => {
    const results = count.results.filter((result) => firsts.has(result));
    return { table, results, problems: count.problems, known: count.results.length - results.length };
  });
  const results = [...saved, ...counted.flatMap((each) => each.results), ...typed];
  return { saved, tables: counted, readings, results };
}

/** Ids keep results from counting twice when the board's own CSV is added. They hide names, and outlast edits to other lines. */
function withIds(typed: Result[], textId: string): Result[] {
  const alike = new Map<string, number>();
  const digests = new Map<string, string>();
  return typed.map((result) => {
    const pupil = digests.get(result.name) ?? digestOf([textId, result.experiment, result.name]);
    digests.set(result.name, pupil);
    const stem = `${pupil}-${result.outcome}`;
    const nth = (alike.get(stem) ?? 0) + 1;
    alike.set(stem, nth);
    return { ...result, id: `${stem}-${nth}` };
  });
}
