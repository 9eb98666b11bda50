/** What a spreadsheet's headings say of its columns: which hold names, and which hold games. */
import { cellsOf, delimiterOf, isNumber, type Pair } from "./lines.ts";

// Headings are known in each language that the app speaks.
const ROLLS =
  /\b(?:rolls?|throws?|scores?|results?|tries|tiradas|lanzamientos|würfe)\b(?! (?:no|number)\b)|次数|رميات/i;
const NUMBERED_GAME = /^(?:game|round|trial|try) ?\d+$/i;
const NAME = /name|pupil|student|player|group|team|nombre|alumn|schüler|姓名|学生|اسم/i;
/** A column that counts rows, dates them or describes a pupil. */
const ASIDE =
  /^(?:#|n[or°º]\.?|index|trial|game|date|time|timestamp|class|year|grade|age|edad|fecha|clase|alter|datum|klasse|序号|学号|年龄|日期|班级|العمر|التاريخ|الصف|roll (?:no\.?|number))$|\bid$/i;
/** A number of rolls that no game took. */
const NOT_PLAYED =
  /\b(?:guess|predict|estimat|expect|mean\b|average|avg\b|median|promedio|media\b|mittel|durchschnitt|schätz)|平均|猜|متوسط|تخمين/i;
/** One game's rolls if it stands alone, and a sum beside other games. */
const TOTAL = /\b(?:total|sum|suma|summe|gesamt)\b|合计|总计|مجموع/i;
const TALLY = /^(?:freq(?:uency|\.)?|tally|frecuencia|häufigkeit|频数|التكرار)$/i;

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
  const isNamed = hasNames || headings.some((cell) => ROLLS.test(cell));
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
  const names = row.filter(({ heading }) => NAME.test(heading));
  const unmarked = row.filter((each) => !rolls.includes(each) && !names.includes(each));
  const numbers = rolls.length > 0 ? rolls : unmarked.filter(({ cell }) => isNumber(cell));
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
