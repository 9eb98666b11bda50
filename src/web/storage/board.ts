/** The class board that needs no server, as this browser keeps it. docs/storage.md describes the format. */

import * as v from "valibot";
import { linesOf, partsOf } from "../../classroom/box.ts";
import { isTable, rowsOf } from "../../classroom/cells.ts";
import { type AddedTable, replaces, stockOf, tableOf } from "../../classroom/tables.ts";
import { FACES } from "../../core/types.ts";
import type { Experiment } from "../../experiments/experiment.ts";
import { EXPERIMENTS, experimentOf } from "../../experiments/index.ts";
import { MOST_ROLLS, sixFaces } from "../../experiments/six-faces.ts";
import { digestOf } from "../../table/save.ts";
import { StoredValue } from "../platform/stored-value.ts";

/** A word, a separator and a number, as in "Ann,14". */
const TABLE_ROW = /[^\p{Nd}\s][,;|\t]\s*\p{Nd}/u;

const places = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));

/** From saves, and from this device's History. */
const games = v.array(
  v.object({
    id: v.string(),
    startedAt: v.string(),
    name: v.string(),
    faces: v.pipe(v.array(v.picklist(FACES)), v.minLength(FACES.length), v.maxLength(MOST_ROLLS)),
  }),
);

const version1 = v.object({ version: v.literal(1), text: v.string(), games });

const box = v.object({
  /** As it was typed, slips and all. */
  text: v.string(),
  /** Goes into the ids that the box's results have in a CSV. It is new whenever all of the text is replaced. */
  textId: v.string(),
});

const version2 = v.object({
  version: v.literal(2),
  /** The experiment that is shown, and those whose answer is. */
  experiment: v.string(),
  revealed: v.array(v.string()),
  /** By the experiment's id. */
  boxes: v.record(v.string(), box),
  tables: v.array(
    v.object({
      id: v.string(),
      file: v.string(),
      experiment: v.string(),
      rows: v.array(v.array(v.string())),
      ticks: v.object({ names: places, results: places, skipped: places }),
    }),
  ),
  games,
});

export type StoredBoard = v.InferOutput<typeof version2>;
type Box = v.InferOutput<typeof box>;

/** Takes a board of any version, and gives the newest. */
export const boardSchema: v.GenericSchema<unknown, StoredBoard> = v.union([
  version2,
  v.pipe(version1, v.transform(fromVersion1)),
]);

export const EMPTY_BOARD: StoredBoard = {
  version: 2,
  experiment: EXPERIMENTS[0].id,
  revealed: [],
  boxes: {},
  tables: [],
  games: [],
};

export const ownBoard = new StoredValue<StoredBoard>("sixfold.board", boardSchema, EMPTY_BOARD);

export function shownExperiment({ experiment }: StoredBoard): Experiment {
  return experimentOf(experiment) ?? EXPERIMENTS[0];
}

export function boxOf({ boxes }: StoredBoard, { id }: Experiment): Box {
  return boxes[id] ?? { text: "", textId: "" };
}

export function changeBox(experiment: Experiment, change: Partial<Box>): void {
  ownBoard.change((board) => ({
    boxes: { ...board.boxes, [experiment.id]: { ...boxOf(board, experiment), ...change } },
  }));
}

export function isBoardEmpty({ boxes, tables, games }: StoredBoard): boolean {
  return (
    Object.values(boxes).every(({ text }) => text.trim() === "") && tables.length === 0 && games.length === 0
  );
}

/** All that either board holds. */
export function mergeBoards(kept: StoredBoard, imported: StoredBoard): StoredBoard {
  const boxes = { ...imported.boxes, ...kept.boxes };
  for (const experiment of EXPERIMENTS.filter(({ id }) => imported.boxes[id]))
    boxes[experiment.id] = mergeBoxes(boxOf(kept, experiment), boxOf(imported, experiment), experiment);
  const tables = onceEach([...kept.tables, ...imported.tables]);
  // Of two states of one sheet the longer stays, and of two as long, the one that is here.
  const isNewer = (a: AddedTable, b: AddedTable): boolean =>
    (a.rows.length - b.rows.length || tables.indexOf(b) - tables.indexOf(a)) > 0;
  return {
    ...(isBoardEmpty(kept) ? imported : kept),
    boxes,
    tables: tables.filter(
      (table) => !tables.some((other) => isNewer(other, table) && replaces(other, table)),
    ),
    games: onceEach([...kept.games, ...imported.games]),
  };
}

/** A result that both have is there as often as in the box that has it most. */
function mergeBoxes(kept: Box, imported: Box, experiment: Experiment): Box {
  if (kept.text.trim() === "") return imported;
  /** A line's results, each with its name, or the whole of a line that has none. */
  const itemsOf = (line: string): string[] => {
    const parts = partsOf(line, experiment);
    return parts?.numbers.map((number) => `${parts.name}\n${number}`) ?? [line];
  };
  const take = stockOf(linesOf(kept.text).flatMap(itemsOf));
  const added = linesOf(imported.text).flatMap((line) => {
    const isNew = itemsOf(line).map((item) => !take(item));
    if (!isNew.includes(true) || line.trim() === "") return [];
    const parts = partsOf(line, experiment);
    if (!parts || !isNew.includes(false)) return line;
    return `${parts.name && `${parts.name}: `}${parts.numbers.filter((_, at) => isNew[at]).join(", ")}`;
  });
  return { ...kept, text: [kept.text, ...added].join("\n") };
}

/** The first of each id. */
export function onceEach<T extends { id?: string }>(items: readonly T[]): T[] {
  const seen = new Set<string | undefined>();
  return items.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** Version 1 was Six faces, revealed, and kept tables in the box. A table is taken out, and typed lines around it stay. */
function fromVersion1({ text, games }: v.InferOutput<typeof version1>): StoredBoard {
  const lines = linesOf(text);
  const isUntyped = (line: string): boolean =>
    line.trim() !== "" && (TABLE_ROW.test(line) || !partsOf(line, sixFaces));
  const [first, last] = [lines.findIndex(isUntyped), lines.findLastIndex(isUntyped)];
  const inner = lines.slice(first, last + 1).join("\n");
  // Under "Age,Rolls", the row "11,14" looks typed too, so only a table of unmistakable rows is cut out.
  const isCutOut = TABLE_ROW.test(lines[last] ?? "") && isTable(inner, sixFaces);
  const around = lines
    .toSpliced(first, last + 1 - first)
    .join("\n")
    .trim();
  const [table, typed] = isCutOut ? [inner, around] : isTable(text, sixFaces) ? [text, ""] : ["", text];
  const tables = table ? [tableOf(rowsOf(table, sixFaces), "", sixFaces)] : [];
  const boxes = { [sixFaces.id]: { text: typed, textId: digestOf(text) } };
  return { version: 2, experiment: sixFaces.id, revealed: [sixFaces.id], boxes, tables, games };
}
