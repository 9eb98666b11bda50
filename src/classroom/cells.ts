/** From text to a table's rows of cells. What the cells mean is for `tables.ts` and the teacher. */
import Papa from "papaparse";
import { plainDigits } from "../core/amounts.ts";
import { sum } from "../core/types.ts";
import { linesOf, partsOf } from "./box.ts";

/** Every row has a cell that is not empty. */
export type Rows = string[][];

/** A comma also marks decimals and parts words, so the rarer separators go first. */
const SEPARATORS = ["\t", ";", ",", "|"];
/** "Bo 9, 17" is one pupil's two results, and no pupil "Bo 9". */
const TYPED_LIST = /\p{L}:? \p{Nd}+, \p{Nd}/u;

/** Whether a cell is a number, be it a possible result or not. */
export function isNumber(cell: string): boolean {
  return /^[-+]?\d[\d.,]*$/.test(plainDigits(cell));
}

/** The separator is the first that sets a number apart in at least half as many rows as any other does. */
export function rowsOf(text: string): Rows {
  const lines = linesOf(text);
  const typedLists = lines.filter((line) => TYPED_LIST.test(line) && partsOf(line)).length;
  const ways = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => {
    const rows = parse(lines.join("\n"), separator);
    const fit = rows.filter((row) => row.length > 1 && row.some(isNumber)).length;
    return { rows, fit: separator === "," ? fit - typedLists : fit };
  });
  const best = Math.max(1, ...ways.map(({ fit }) => fit));
  const words = tidy(lines.map(wordsOf));
  const hasRival = words.filter((row) => row.some(isNumber)).length > 2 * best;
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
function wordsOf(line: string): string[] {
  const cell = line.trim().replace(/^"([^"]*)"$/, "$1");
  const plain = partsOf(cell);
  return plain ? [plain.name, ...plain.numbers] : ["", cell];
}

/** Trims the cells, and drops the rows and columns that are empty. */
function tidy(rows: Rows): Rows {
  const trimmed = rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
  const filled = new Set(trimmed.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))));
  return trimmed.map((row) => row.filter((_, column) => filled.has(column)));
}

/** Whether pasted text is a table. If it is not, it belongs in the box. */
export function isTable(text: string): boolean {
  const lines = linesOf(text).filter((line) => line.trim());
  const hasTabs = lines.some((line) => line.trim().includes("\t"));
  if (!hasTabs && (lines.length < 2 || lines.every(partsOf))) return false;
  const rows = rowsOf(text);
  const numbered = rows.filter((row) => row.some(isNumber));
  // Above its numbers stand headings, or most of its rows are none that the box would take.
  const isHeaded = !rows[0]?.some(isNumber) && !/\p{Nd}/u.test(lines[0] ?? "");
  const hasCells = numbered.some((row) => row.filter(Boolean).length > 1);
  const isParted = lines.some((line) => /[^\p{Nd}\s][,;|]|[,;|][^\p{Nd}\s]/u.test(line));
  return hasCells && (hasTabs || isHeaded || isParted);
}

const MOST_CLOSING_ROWS = 6;
const FEWEST_FOR_A_MEAN = 3;

/**
 * The rows at a table's end that may be totals or means. They are found by arithmetic, as labels differ in
 * every language. A pupil's result can equal the mean by chance, so the teacher is asked about each.
 */
export function closingRows(rows: Rows, heading: number): number[] {
  const places = rows.flatMap((row, at) => (at > heading && row.some(isNumber) ? at : []));
  const numbered = places.map((at) => rows[at] ?? []);
  for (let first = Math.max(1, places.length - MOST_CLOSING_ROWS); first < places.length; first++) {
    const above = numbered.slice(0, first);
    if (numbered.slice(first).every((row, nth) => sumsUp(row, above, nth > 0))) return places.slice(first);
  }
  return [];
}

function sumsUp(row: string[], above: Rows, isUnderSummary: boolean): boolean {
  if (!hasName(row) && above.every(hasName)) return true;
  return row.every((cell, column) => {
    if (!isNumber(cell)) return true;
    const values = above.map((cells) => numberIn(cells[column] ?? "")).filter(Number.isFinite);
    const rounding = 0.5 / 10 ** (plainDigits(cell).split(/[.,]/)[1]?.length ?? 0);
    return figuresOf(values, isUnderSummary).some((figure) => Math.abs(figure - numberIn(cell)) <= rounding);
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
