/** A table on the board: which of its cells count, and what they come to. */
import { attempt, Refusal } from "../core/refusal.ts";
import { CONTROLS, quote } from "../core/text.ts";
import type { Face } from "../core/types.ts";
import * as why from "../i18n/compiled/class-refusals.ts";
import { SOLO } from "../online/class/solo.ts";
import { CSV_COLUMNS } from "../table/csv.ts";
import { digestOf } from "../table/save.ts";
import { MOST_CHARACTERS, tooLong, tooMany } from "./box.ts";
import { closingRows, isNumber, type Rows, rowsOf } from "./cells.ts";
import { MOST_RESULTS, type Result, readResult } from "./results.ts";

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
export function readTable(text: string, file: string): AddedTable {
  if (text.includes("\0")) throw new Refusal("bad-save", why.notText());
  if (text.length > MOST_CHARACTERS) throw tooLong();
  const rows = rowsOf(text);
  if (widthOf(rows) > MOST_COLUMNS) throw new Refusal("too-large", why.tableTooWide({ limit: MOST_COLUMNS }));
  if (!rows.some((row) => row.some(isNumber))) throw new Refusal("bad-save", why.noNumbers());
  return tableOf(rows, file);
}

export function widthOf(rows: Rows): number {
  return rows.reduce((width, { length }) => Math.max(width, length), 0);
}

export function needsTicks({ rows, ticks }: AddedTable): boolean {
  return ticks.results.length === 0 && !isOwn(rows);
}

/** A column of results is ticked only where there is no doubt: no other holds numbers, or has only its heading. */
export function tableOf(rows: Rows, file: string): AddedTable {
  const heading = headingOf(rows);
  const body = rows.slice(heading + 1);
  const numbered = columnsWith(body, (cell) => isNumber(cell) || NUMBER_AND_MORE.test(cell));
  const worded = columnsWith(body, (cell) => /\p{L}|\ufffd/u.test(cell));
  const names = worded.filter((column) => !numbered.includes(column)).slice(0, 1);
  // "Class,8" may be a title above the headings, and "Ann,8" a result above "Bo,absent".
  const above = rows.slice(0, Math.max(heading, 0));
  const [column = 0] = numbered;
  const filled = columnsWith(body, Boolean);
  const isSure =
    numbered.length === 1 &&
    !above.some((row) => isResult(row[column] ?? "")) &&
    !body.some((row) => names.some((at) => ENDS_IN_NUMBER.test(row[at] ?? ""))) &&
    (rows[heading] ?? []).every((cell, at) => cell === "" || filled.includes(at));
  const skipped = [...rows.slice(0, heading + 1).keys(), ...rowsInDoubt(rows)];
  const ticks = { names, results: isSure ? numbered : [], skipped };
  return { id: digestOf(rows), file, rows, ticks };
}

/** The rows that may be totals. They start without their tick, and the teacher is asked about each. */
export function rowsInDoubt(rows: Rows): number[] {
  return isOwn(rows) ? [] : closingRows(rows, headingOf(rows));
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
  const atFirst = tableOf(earlier.rows, "").ticks.skipped;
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

function isResult(cell: string): boolean {
  return !(attempt(() => readResult(cell)) instanceof Refusal);
}

function columnsWith(rows: Rows, isSought: (cell: string) => boolean): number[] {
  const columns = rows.flatMap((row) => row.flatMap((cell, column) => (isSought(cell) ? column : [])));
  return [...new Set(columns)].sort((a, b) => a - b);
}

/** The row of headings, or -1. It is the widest row without a number, above the middle of the rows with one. */
export function headingOf(rows: Rows): number {
  const numbered = rows.flatMap((row, at) => (row.some(isNumber) ? at : []));
  const middle = numbered[Math.floor(numbered.length / 2)] ?? 0;
  const width = (row: string[] = []): number => row.filter(Boolean).length;
  const usual = width(rows[middle]);
  let [heading, widest] = [-1, 0];
  for (const [at, row] of rows.slice(0, middle).entries()) {
    // Among the results, a row with a name alone is a pupil who was away.
    const isWide = at < (numbered[0] ?? 0) || width(row) >= usual;
    if (isWide && width(row) > widest && !row.some(isNumber)) [heading, widest] = [at, width(row)];
  }
  return heading;
}

/** Whether Sixfold wrote it. Then its columns are known, and need no ticks. */
export function isOwn(rows: Rows): boolean {
  const headings = rows[headingOf(rows)] ?? [];
  return OWN_COLUMNS.every((column) => headings.includes(column));
}

export function countOf({ id, rows, ticks }: AddedTable): Count {
  const count: Count = { results: [], problems: [] };
  const skipped = new Set(ticks.skipped);
  const { columns, gameOf } = isOwn(rows) ? ownLayout(rows) : tickedLayout(ticks);
  for (const [row, cells] of rows.entries()) {
    if (skipped.has(row)) continue;
    const filled = columns.filter((each) => cells[each]);
    // A ticked row with no result is named too.
    for (const column of filled.length > 0 ? filled : columns.slice(0, 1)) {
      if (count.results.length + count.problems.length === MOST_RESULTS)
        return { ...count, problems: [{ row, column, refusal: tooMany() }, ...count.problems] };
      const cell = cells[column];
      const result = cell
        ? attempt(() => ({ ...gameOf(cells), rolls: readResult(cell) }))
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
  /** What a row says of its games, besides their results. */
  gameOf(cells: string[]): Omit<Result, "rolls">;
}

function tickedLayout({ names, results }: Ticks): Layout {
  return { columns: results, gameOf: (cells) => ({ name: nameOf(names.map((at) => cells[at] ?? "")) }) };
}

function ownLayout(rows: Rows): Layout {
  const headings = rows[headingOf(rows)] ?? [];
  // Sixfold puts an apostrophe before text that looks like a number or a formula.
  const cell = (cells: string[], heading: string): string =>
    (cells[headings.indexOf(heading)] ?? "").replace(/^'/, "");
  // A race has a row for a loser.
  const lost = new Set(
    rows.filter((cells) => Number.parseInt(cell(cells, "won"), 10) === 0).map((cells) => cell(cells, "id")),
  );
  const gameOf = (cells: string[]): Omit<Result, "rolls"> => {
    const id = cell(cells, "id");
    if (cell(cells, "game") !== SOLO.id || lost.has(id)) throw new Refusal("bad-amount", why.notSolo());
    const faces = (cell(cells, "faces").match(/[1-6]/g) ?? []).map(Number) as Face[];
    return { id, startedAt: cell(cells, "started_at"), name: nameOf([cell(cells, "name")]), faces };
  };
  return { columns: [headings.indexOf("score")], gameOf };
}

/** A bad name must not keep a result from counting, so it is shortened and cleaned, and never refused. */
function nameOf(parts: string[]): string {
  const name = parts.filter(Boolean).join(" ");
  return (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name).replace(CONTROLS, " ");
}
