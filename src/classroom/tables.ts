/** A table on the board: which of its cells count, and what they come to. */

import { attempt, Refusal } from "../core/refusal.ts";
import { CONTROLS, quote } from "../core/text.ts";
import type { Face } from "../core/types.ts";
import type { Experiment } from "../experiments/experiment.ts";
import { experimentOf } from "../experiments/index.ts";
import { sixFaces } from "../experiments/six-faces.ts";
import * as why from "../i18n/compiled/class-refusals.ts";
import { CSV_COLUMNS } from "../table/csv.ts";
import { digestOf } from "../table/save.ts";
import { isSpelled, MOST_CHARACTERS, tooLong, tooMany } from "./box.ts";
import { closingRows, isNumber, isValue, namesColumns, type Rows, rowsOf } from "./cells.ts";
import { MOST_RESULTS, type Result } from "./results.ts";

/** Places count from 0. */
export interface Ticks {
  /** The columns that make a name. */
  names: number[];
  /** The columns of results. */
  results: number[];
  /** The rows that do not count. */
  skipped: number[];
}

export interface AddedTable {
  /** A digest of the cells, so that one table is never added twice. */
  id: string;
  /** The file's name. A pasted table has none. */
  file: string;
  /** The one that it was added to. Sixfold's own file names one in each row. */
  experiment: string;
  rows: Rows;
  ticks: Ticks;
}

export interface Count {
  results: Result[];
  problems: { row: number; column: number; refusal: Refusal }[];
}

/** The columns that every release's CSV begins with. */
const OWN_COLUMNS = CSV_COLUMNS.slice(0, 7);
/** "14 rolls" is no result, but its column may be the one that the teacher means. */
const NUMBER_AND_MORE = /^\p{Nd}+(?:,? |\p{sc=Han})/u;
/** "Jo 8,10" may be Jo's two results, or one result of a pupil called "Jo 8". */
const ENDS_IN_NUMBER = /\p{Nd}$/u;
/** A corrected sheet still has at least this share of its earlier rows. */
const NEARLY_ALL = 0.8;
const LONGEST_NAME = 60;
export const MOST_COLUMNS = 200;

/** Refuses what is no table of numbers, or is past a limit. */
export function readTable(text: string, file: string, experiment: Experiment): AddedTable {
  if (text.includes("\0")) throw new Refusal("bad-save", why.notText());
  if (text.length > MOST_CHARACTERS) throw tooLong();
  const rows = rowsOf(text, experiment);
  if (widthOf(rows) > MOST_COLUMNS) throw new Refusal("too-large", why.tableTooWide({ limit: MOST_COLUMNS }));
  if (!rows.some((row) => row.some((cell) => isValue(cell, experiment))))
    throw new Refusal("bad-save", why.noNumbers());
  return tableOf(rows, file, experiment);
}

/** A table's cells, with the experiment that reads them. */
type Sheet = Pick<AddedTable, "rows" | "experiment">;

export function readerOf({ experiment }: Sheet): Experiment {
  return experimentOf(experiment) ?? sixFaces;
}

export function widthOf(rows: Rows): number {
  return rows.reduce((width, { length }) => Math.max(width, length), 0);
}

export function needsTicks({ rows, ticks }: AddedTable): boolean {
  return ticks.results.length === 0 && !isOwn(rows);
}

/** A column of results is ticked only where there is no doubt: no other holds numbers, or has only its heading. */
export function tableOf(rows: Rows, file: string, experiment: Experiment): AddedTable {
  const sheet = { rows, experiment: experiment.id };
  const heading = headingOf(sheet);
  const body = rows.slice(heading + 1);
  const numbered = columnsWith(body, (cell) => isValue(cell, experiment) || NUMBER_AND_MORE.test(cell));
  const worded = columnsWith(body, (cell) => /\p{L}|\ufffd/u.test(cell));
  const names = worded.filter((column) => !numbered.includes(column)).slice(0, 1);
  // "Class,8" may be a title above the headings, and "Ann,8" a result above "Bo,absent".
  const above = rows.slice(0, Math.max(heading, 0));
  const [column = 0] = numbered;
  const filled = columnsWith(body, Boolean);
  const isSure =
    numbered.length === 1 &&
    !above.some((row) => isResult(row[column] ?? "", experiment)) &&
    !body.some((row) => names.some((at) => ENDS_IN_NUMBER.test(row[at] ?? ""))) &&
    (rows[heading] ?? []).every((cell, at) => cell === "" || filled.includes(at));
  const skipped = [...rows.slice(0, heading + 1).keys(), ...rowsInDoubt(sheet)];
  const ticks = { names, results: isSure ? numbered : [], skipped };
  return { id: digestOf(isOwn(rows) ? rows : sheet), file, ...sheet, ticks };
}

/** The rows that may be totals. They start without their tick, and the teacher is asked about each. */
export function rowsInDoubt(sheet: Sheet): number[] {
  return isOwn(sheet.rows) ? [] : closingRows(sheet.rows, headingOf(sheet), !readerOf(sheet).spellings);
}

export function hasDigit(cell: string): boolean {
  return /\p{Nd}/u.test(cell);
}

/** A row as a message names it. */
export function labelOf(cells: string[] = []): string {
  return nameOf(cells);
}

/**
 * Whether `later` is a newer state of the same sheet: it has each row that counts in `earlier`, and as often.
 * Nearly all will do for a file of the same name, unless its rows are bare numbers, which match by chance.
 * Sixfold's own files are never replaced, as their games count once by their ids.
 */
export function replaces(later: AddedTable, earlier: AddedTable): boolean {
  const skipped = new Set(earlier.ticks.skipped);
  const counting = earlier.rows.filter((_, at) => !skipped.has(at));
  const found = counting.map(keyOf).filter(stockOf(later.rows.map(keyOf)));
  const isSameFile = earlier.file !== "" && earlier.file === later.file && earlier.ticks.names.length > 0;
  return (
    later.experiment === earlier.experiment &&
    !isOwn(earlier.rows) &&
    found.length > 0 &&
    found.length >= counting.length * (isSameFile ? NEARLY_ALL : 1)
  );
}

/** `later`, with the ticks that the teacher set in `earlier`. Rows are matched by their cells. */
export function withTicksOf(later: AddedTable, earlier: AddedTable): AddedTable {
  const onlyIn = (places: number[], others: number[]): string[] => {
    const excluded = new Set(others);
    return places.filter((at) => !excluded.has(at)).map((at) => keyOf(earlier.rows[at] ?? []));
  };
  const atFirst = tableOf(earlier.rows, "", readerOf(earlier)).ticks.skipped;
  const wasTicked = stockOf(onlyIn(atFirst, earlier.ticks.skipped));
  const wasUnticked = stockOf(onlyIn(earlier.ticks.skipped, atFirst));
  const skipped = later.rows.flatMap((row, at) =>
    wasUnticked(keyOf(row)) || (!wasTicked(keyOf(row)) && later.ticks.skipped.includes(at)) ? at : [],
  );
  const hasColumns = earlier.ticks.results.length > 0 && widthOf(earlier.rows) === widthOf(later.rows);
  return { ...later, ticks: { ...(hasColumns ? earlier : later).ticks, skipped } };
}

function keyOf(row: string[]): string {
  return row.filter(Boolean).join("\t");
}

/** Gives a function that takes one of the items out, and says whether there was one left. */
export function stockOf(items: string[]): (item: string) => boolean {
  const stock = new Map<string, number>();
  for (const item of items) stock.set(item, (stock.get(item) ?? 0) + 1);
  return (item) => {
    const left = stock.get(item) ?? 0;
    stock.set(item, left - 1);
    return left > 0;
  };
}

function isResult(cell: string, experiment: Experiment): boolean {
  return !(attempt(() => experiment.read(cell)) instanceof Refusal);
}

function columnsWith(rows: Rows, isSought: (cell: string) => boolean): number[] {
  const columns = rows.flatMap((row) => row.flatMap((cell, column) => (isSought(cell) ? column : [])));
  return [...new Set(columns)].sort((a, b) => a - b);
}

/** The row of headings, or -1. It is the widest row without a number, above the middle of the rows with one. */
export function headingOf(sheet: Sheet): number {
  const { rows } = sheet;
  const hasWords = (row: string[]): boolean =>
    row.some((cell) => isSpelled(cell, readerOf(sheet)) && !isNumber(cell));
  // Above ones and zeros, "Won" is a heading.
  const isInWords = rows.slice(1).some(hasWords) || rows.length === 1;
  const hasValue = (row: string[]): boolean =>
    row.some(isNumber) || (isInWords && hasWords(row) && !namesColumns(row));
  const numbered = rows.flatMap((row, at) => (hasValue(row) ? at : []));
  const middle = numbered[Math.floor(numbered.length / 2)] ?? 0;
  const width = (row: string[] = []): number => row.filter(Boolean).length;
  const usual = width(rows[middle]);
  let [heading, widest] = [-1, 0];
  for (const [at, row] of rows.slice(0, middle).entries()) {
    // Among the results, a row with a name alone is a pupil who was away.
    const isWide = at < (numbered[0] ?? 0) || width(row) >= usual;
    if (isWide && width(row) > widest && !hasValue(row)) [heading, widest] = [at, width(row)];
  }
  return heading;
}

/** Whether Sixfold wrote it. Then its columns are known, and need no ticks. */
export function isOwn(rows: Rows): boolean {
  return ownHeadings(rows) !== undefined;
}

function ownHeadings(rows: Rows): string[] | undefined {
  const headings = rows[headingOf({ rows, experiment: sixFaces.id })];
  return OWN_COLUMNS.every((column) => headings?.includes(column)) ? headings : undefined;
}

export function countOf(table: AddedTable): Count {
  const { id, rows, ticks } = table;
  const count: Count = { results: [], problems: [] };
  const skipped = new Set(ticks.skipped);
  const { columns, resultOf } = isOwn(rows) ? ownLayout(rows) : tickedLayout(table);
  for (const [row, cells] of rows.entries()) {
    if (skipped.has(row)) continue;
    const filled = columns.filter((each) => cells[each]);
    // A ticked row with no result is named too.
    for (const column of filled.length > 0 ? filled : columns.slice(0, 1)) {
      if (count.results.length + count.problems.length === MOST_RESULTS)
        return { ...count, problems: [{ row, column, refusal: tooMany() }, ...count.problems] };
      const cell = cells[column];
      const result = cell
        ? attempt(() => resultOf(cells, cell))
        : new Refusal("bad-amount", why.noResultInRow({ given: quote(labelOf(cells)) }));
      if (result instanceof Refusal) count.problems.push({ row, column, refusal: result });
      else count.results.push({ ...result, id: result.id || `${id}-${row}-${column}` });
    }
  }
  return count;
}

interface Layout {
  /** The columns of results. */
  columns: number[];
  /** Reads one of a row's cells. */
  resultOf(cells: string[], outcome: string): Result;
}

function tickedLayout(table: AddedTable): Layout {
  const { id, read } = readerOf(table);
  const resultOf = (cells: string[], outcome: string): Result => ({
    experiment: id,
    name: nameOf(table.ticks.names.map((at) => cells[at] ?? "")),
    outcome: read(outcome),
  });
  return { columns: table.ticks.results, resultOf };
}

function ownLayout(rows: Rows): Layout {
  const headings = ownHeadings(rows) ?? [];
  // Sixfold puts an apostrophe before text that looks like a number or a formula.
  const cell = (cells: string[], heading: string): string =>
    (cells[headings.indexOf(heading)] ?? "").replace(/^'/, "");
  // A race has a row for a loser.
  const lost = new Set(
    rows.filter((cells) => Number.parseInt(cell(cells, "won"), 10) === 0).map((cells) => cell(cells, "id")),
  );
  const resultOf = (cells: string[], outcome: string): Result => {
    const [id, named, name] = [cell(cells, "id"), cell(cells, "experiment"), nameOf([cell(cells, "name")])];
    // History's files name no experiment, nor do those of earlier boards.
    if (!named && (cell(cells, "game") !== sixFaces.plan({ name }).game || lost.has(id)))
      throw new Refusal("bad-amount", why.notSolo());
    const experiment = named ? experimentOf(named) : sixFaces;
    if (!experiment) throw new Refusal("bad-amount", why.noExperiment());
    const faces = (cell(cells, "faces").match(/[1-6]/g) ?? []).map(Number) as Face[];
    const startedAt = cell(cells, "started_at");
    return { experiment: experiment.id, id, startedAt, name, faces, outcome: experiment.read(outcome) };
  };
  return { columns: [headings.indexOf("score")], resultOf };
}

/** A bad name must not keep a result from counting, so it is shortened and cleaned, and never refused. */
function nameOf(parts: string[]): string {
  const name = parts.filter(Boolean).join(" ");
  return (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name).replace(CONTROLS, " ");
}
