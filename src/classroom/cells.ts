/** From text to a table's rows of cells. What the cells mean is for `tables.ts` and the teacher. */

import Papa from "papaparse";
import { plainDigits } from "../core/amounts.ts";
import { sum } from "../core/types.ts";
import type { Experiment } from "../experiments/experiment.ts";
import { isSpelled, linesOf, partsOf } from "./box.ts";

/** Every row has a cell that is not empty. */
export type Rows = string[][];

/** A comma also marks decimals and parts words, so the rarer separators go first. */
const SEPARATORS = ["\t", ";", ",", "|"];
/** "Bo 9, 17" is one pupil's two results, and no pupil "Bo 9". */
const TYPED_LIST = /\p{L}:? \p{Nd}+, \p{Nd}/u;

const NAME_HEADING =
  /^(?:names?|pupil|student|player|team|nombre|alumn[oa]|equipo|vorname|schüler(?:in)?|姓名|名字|学生|الاسم|اسم|الطالب)$/iu;

/** Whether a cell is a number, be it a possible result or not. */
export function isNumber(cell: string): boolean {
  return /^[-+]?\d[\d.,]*$/.test(plainDigits(cell));
}

/** Whether a cell is a number, or an outcome in words. */
export function isValue(cell: string, experiment: Experiment): boolean {
  return isNumber(cell) || isSpelled(cell, experiment);
}

/** The separator is the first that sets a number apart in at least half as many rows as any other does. */
export function rowsOf(text: string, experiment: Experiment): Rows {
  const hasValue = (row: string[]): boolean => row.some((cell) => isValue(cell, experiment));
  const lines = linesOf(text);
  const typedLists = lines.filter((line) => TYPED_LIST.test(line) && partsOf(line, experiment)).length;
  const ways = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => {
    const rows = parse(lines.join("\n"), separator);
    const fit = rows.filter((row) => row.length > 1 && hasValue(row)).length;
    return { rows, fit: separator === "," ? fit - typedLists : fit };
  });
  const best = Math.max(1, ...ways.map(({ fit }) => fit));
  const words = tidy(lines.map((line) => wordsOf(line, experiment)));
  const hasRival = words.filter(hasValue).length > 2 * best;
  return (hasRival ? undefined : ways.find(({ fit }) => 2 * fit >= best)?.rows) ?? words;
}

/** A quotation mark that is never closed would swallow the rows under it, so then they are all plain text. */
function parse(text: string, delimiter: string): Rows {
  const read = (fastMode: boolean): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode });
  const quoted = read(false);
  return tidy((quoted.errors.length > 0 ? read(true) : quoted).data);
}

/** A line with no separator: a single cell, or a name and its numbers. */
function wordsOf(line: string, experiment: Experiment): string[] {
  const cell = line.trim().replace(/^"([^"]*)"$/, "$1");
  const plain = partsOf(cell, experiment);
  return plain ? [plain.name, ...plain.numbers] : ["", cell];
}

/** Trims the cells, and drops the rows and columns that are empty. */
function tidy(rows: Rows): Rows {
  const trimmed = rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
  const filled = new Set(trimmed.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))));
  return trimmed.map((row) => row.filter((_, column) => filled.has(column)));
}

/** Whether pasted text is a table. If it is not, it belongs in the box. */
export function isTable(text: string, experiment: Experiment): boolean {
  const lines = linesOf(text).filter((line) => line.trim());
  const hasTabs = lines.some((line) => line.trim().includes("\t"));
  // "Name,Won" would pass for a pupil's line, and so would "Who,Won" above ones and zeros.
  const [first = "", ...rest] = lines;
  const cells = first.split(/[,;|]/);
  const isAboveDigits =
    cells.length > 1 && !/\p{Nd}/u.test(first) && rest.every((line) => /\p{Nd}/u.test(line));
  const isTyped = lines.every((line) => partsOf(line, experiment)) && !namesColumns(cells) && !isAboveDigits;
  if (!hasTabs && (lines.length < 2 || isTyped)) return false;
  const rows = rowsOf(text, experiment);
  const numbered = rows.filter((row) => row.some((cell) => isValue(cell, experiment)));
  // Above its numbers stand headings, or most of its rows are none that the box would take.
  const isHeaded = numbered[0] !== rows[0] && !/\p{Nd}/u.test(first);
  const hasCells = numbered.some((row) => row.filter(Boolean).length > 1);
  const isParted = lines.some((line) => /[^\p{Nd}\s][,;|]|[,;|][^\p{Nd}\s]/u.test(line));
  return hasCells && (hasTabs || isHeaded || isParted);
}

/** Whether a row is plainly one of headings, though one of them, such as "Won", could be a result. */
export function namesColumns(row: string[]): boolean {
  return row.some((cell) => NAME_HEADING.test(cell)) && !row.some(isNumber);
}

const MOST_CLOSING_ROWS = 6;
const FEWEST_FOR_A_MEAN = 3;

/**
 * The rows at a table's end that may be totals or means. They are found by arithmetic, as labels differ in
 * every language. A pupil's result can equal the mean by chance, so the teacher is asked about each.
 * Without `hasMeans` only totals are sought, as a last 0 or 1 often equals the rounded mean.
 */
export function closingRows(rows: Rows, heading: number, hasMeans: boolean): number[] {
  const places = rows.flatMap((row, at) => (at > heading && row.some(isNumber) ? at : []));
  const numbered = places.map((at) => rows[at] ?? []);
  for (let first = Math.max(1, places.length - MOST_CLOSING_ROWS); first < places.length; first++) {
    const above = numbered.slice(0, first);
    if (numbered.slice(first).every((row, nth) => sumsUp(row, above, nth > 0, hasMeans)))
      return places.slice(first);
  }
  return [];
}

function sumsUp(row: string[], above: Rows, isUnderSummary: boolean, hasMeans: boolean): boolean {
  if (!hasName(row) && above.every(hasName)) return true;
  return row.every((cell, column) => {
    if (!isNumber(cell)) return true;
    const values = above.map((cells) => numberIn(cells[column] ?? "")).filter(Number.isFinite);
    const rounding = 0.5 / 10 ** (plainDigits(cell).split(/[.,]/)[1]?.length ?? 0);
    const figures = hasMeans ? figuresOf(values, isUnderSummary) : [sum(values) || Number.NaN];
    return figures.some((figure) => Math.abs(figure - numberIn(cell)) <= rounding);
  });
}

/** The total, mean and median. Under one of those may also stand the count, the fewest and the most. */
function figuresOf(values: number[], isUnderSummary: boolean): number[] {
  const { length } = values.sort((a, b) => a - b);
  const at = (place: number): number => values[Math.floor(place)] ?? Number.NaN;
  return [
    sum(values),
    ...(length >= FEWEST_FOR_A_MEAN
      ? [sum(values) / length, (at((length - 1) / 2) + at(length / 2)) / 2]
      : []),
    ...(isUnderSummary ? [length, at(0), at(length - 1)] : []),
  ];
}

function numberIn(cell: string): number {
  return isNumber(cell) ? Number(plainDigits(cell).replace(",", ".")) : Number.NaN;
}

function hasName(row: string[]): boolean {
  return row.some((cell) => cell !== "" && !isNumber(cell));
}
