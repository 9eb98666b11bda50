/** Finds the rows at a table's end that may sum up the others. Arithmetic tells, as labels differ in every language. */
import { plainDigits } from "../core/amounts.ts";
import { sum } from "../core/types.ts";
import { isNumber, type Rows } from "./cells.ts";

const MOST_CLOSING_ROWS = 6;
const FEWEST_FOR_A_MEAN = 3;

/** Their places. A pupil's result can be the class's mean by chance, so only the teacher can tell. */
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
