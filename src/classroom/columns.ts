/** What a spreadsheet's headings say of its columns: which hold names, and which hold games. */
import { cellsOf, delimiterOf, isNumber, type Pair } from "./lines.ts";
import { ASIDE, NAME, NOT_PLAYED, NUMBERED_GAME, RESULT, ROLLS, TALLY, TOTAL } from "./words.ts";

export interface Columns {
  delimiter: RegExp;
  headings: string[];
  /** Whether a space follows its commas, as it does in a line that is typed by hand. */
  isSpaced: boolean;
}

/** The first line is a heading if it has no number. A later one must name its columns too, as a second paste does. */
export function headingIn(line: string, isFirst: boolean): Columns | undefined {
  const delimiter = delimiterOf(line);
  const headings = cellsOf(line, delimiter);
  const hasNames = headings.some((cell) => /^name$/i.test(cell));
  const isNamed = hasNames || headings.some((cell) => ROLLS.test(cell) || RESULT.test(cell));
  // "Rolls 2" numbers a column. "Rolls 12" may be a result, unless it stands beside "Name".
  const numbering = hasNames ? /\p{L} ?\d+\b/gu : /\p{L} ?[1-5]\b/gu;
  const hasNumber = /\p{Nd}/u.test(isNamed && headings.length > 1 ? line.replace(numbering, "") : line);
  return !hasNumber && (isFirst || isNamed)
    ? { delimiter, headings, isSpaced: line.includes(", ") }
    : undefined;
}

/** Whether a row stands for all the games that took as many rolls. */
export function isTally(headings: readonly string[]): boolean {
  return headings.some((heading) => TALLY.test(heading));
}

/** Nothing if the row is not of the headings' width, as when it is typed under a paste. */
export function pairsByHeading(cells: readonly string[], headings: readonly string[]): Pair[] | undefined {
  if (headings.length < 2 || cells.slice(headings.length).some(Boolean)) return undefined;
  const row = headings
    .map((heading, column) => ({ heading, cell: cells[column] ?? "" }))
    .filter(({ heading }) => !ASIDE.test(heading) && !NOT_PLAYED.test(heading));
  const rolls = row.filter(({ heading }) => ROLLS.test(heading) || NUMBERED_GAME.test(heading));
  const results = row.filter(({ heading }) => RESULT.test(heading));
  const names = row.filter(({ heading }) => NAME.test(heading));
  const unmarked = row.filter((each) => ![...rolls, ...results, ...names].includes(each));
  const numbers =
    [rolls, results].find(({ length }) => length > 0) ?? unmarked.filter(({ cell }) => isNumber(cell));
  const games = numbers.filter(({ heading }) => !TOTAL.test(heading));
  // Sixfold's own files put an apostrophe before a name that looks like a number or a formula.
  const name = filled(names.length > 0 ? names : unmarked.filter(({ cell }) => !isNumber(cell)))
    .join(" ")
    .replace(/^'/, "");
  return filled(games.length > 0 ? games : numbers).map((number) => ({ name, number }));
}

function filled(columns: readonly { cell: string }[]): string[] {
  return columns.map(({ cell }) => cell).filter(Boolean);
}
