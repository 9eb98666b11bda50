/** What a spreadsheet's headings say of its columns: which hold names, and which hold games. */
import { cellsOf, delimiterOf, isNumber, type Pair } from "./lines.ts";
import { ASIDE, HOW_MANY, NAME, NOT_PLAYED, NUMBERED_GAME, RESULT, ROLLS, TALLY, TOTAL } from "./words.ts";

export interface Columns {
  delimiter: RegExp;
  headings: string[];
  /** Whether a space follows its commas, as it does in a line that is typed by hand. */
  isSpaced: boolean;
}

/** Parts a row that is typed with spaces, whose name may have some too. */
const BEFORE_NUMBER = /[,:]? (?=[\d٠-٩])/;

/** The first line is a heading if it has no number. A later one must name its columns too, as a second paste does. */
export function headingIn(line: string, isFirst: boolean): Columns | undefined {
  const words = line.trim().split(/ +/);
  if (isTypedHeading(words)) return { delimiter: BEFORE_NUMBER, headings: words, isSpaced: true };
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

/** "Name Guess Rolls": a word for each column, of which one holds no games. */
function isTypedHeading([first = "", ...others]: string[]): boolean {
  const games = others.filter((word) => !isAside(word));
  const namesGames = games.length > 0 && games.every((word) => ROLLS.test(word) || RESULT.test(word));
  return /^(?:name|nombre|姓名|الاسم)$/i.test(first) && namesGames && games.length < others.length;
}

function isAside(heading: string): boolean {
  return ASIDE.test(heading) || NOT_PLAYED.test(heading);
}

/** Whether a row stands for all the games that took as many rolls. */
export function isTally(cells: readonly string[], headings: readonly string[]): boolean {
  const [first = "", second = ""] = headings;
  const isCounted = ROLLS.test(first) && !ROLLS.test(second) && HOW_MANY.test(second);
  return headings.some((heading) => TALLY.test(heading)) || (isCounted && isNumber(cells[1] ?? ""));
}

/** Nothing if the row is not of the headings' width, as when it is typed under a paste. */
export function pairsByHeading(cells: readonly string[], headings: readonly string[]): Pair[] | undefined {
  if (headings.length < 2 || cells.slice(headings.length).some(Boolean)) return undefined;
  const row = headings
    .map((heading, column) => ({ heading, cell: cells[column] ?? "" }))
    .filter(({ heading }) => !isAside(heading));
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
