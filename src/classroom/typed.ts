/** Results as a teacher types or pastes them: numbers, names beside them, or rows of a spreadsheet. */
import { plainDigits, readAmount } from "../core/amounts.ts";
import { readName } from "../core/names.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import * as why from "../messages/compiled/class-refusals.ts";
import type { Reason } from "../messages/runtime.ts";
import { CSV_COLUMNS } from "../table/csv.ts";
import { cellsOf, delimiterOf, isNumber, type Pair, pairsIn } from "./lines.ts";
import type { Result } from "./results.ts";
import { FEWEST_ROLLS, MOST_ROLLS, SOLO } from "./solo.ts";

export const MOST_RESULTS = 20_000;
export const MOST_CHARACTERS = 2_000_000;
const LONGEST_LINE = 100_000;

const ROLLS_HEADING = /\b(?:rolls?|throws?|scores?|results?|tries)\b(?! (?:no|number)\b)/i;
const NAME_HEADING = /name|pupil|student|player|group|team/i;
/** A column that counts rows or dates them. */
const ASIDE_HEADING = /^(?:#|n[or°º]\.?|id|index|trial|date|time|timestamp|class|roll (?:no\.?|number))$/i;

/** What a spreadsheet has under its rows. */
const SUMMARY = /^(?:(?:grand |sub)?total|sum|mean|average|avg|median|count)$/i;

export interface Typed {
  results: Result[];
  /** Lines count from 1. Nothing on a line with a problem is counted. */
  problems: { line: number; refusal: Refusal }[];
  /** The line that was taken for a heading. */
  heading?: number;
}

/** The columns of a spreadsheet, by their headings. */
interface Columns {
  delimiter: RegExp;
  headings: string[];
  /** Whether a space follows its commas, as it does in a line that is typed by hand. */
  isSpaced: boolean;
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028]/);
}

export function readTyped(text: string): Typed {
  const typed: Typed = { results: [], problems: [] };
  if (text.length > MOST_CHARACTERS) {
    const line = linesOf(text.slice(0, MOST_CHARACTERS)).length;
    return {
      results: [],
      problems: [{ line, refusal: refusal(why.textTooLong({ limit: MOST_CHARACTERS })) }],
    };
  }
  const lines = linesOf(text);
  const isRace = racesIn(lines);
  let columns: Columns | undefined;
  let isFirst = true;
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    // An empty row, a rule, a comment, or Excel's note on its separator.
    if (/^[\s\p{P}|=`]*$|^\s*(?:sep=.$|# )/u.test(content)) continue;
    const found = content.length <= LONGEST_LINE && headingIn(content, isFirst);
    isFirst = false;
    if (found) {
      columns = found;
      typed.heading ??= line;
      continue;
    }
    const results = attempt(() => resultsIn(content, columns, isRace));
    if (results instanceof Refusal) typed.problems.push({ line, refusal: results });
    else if (typed.results.length + results.length <= MOST_RESULTS) typed.results.push(...results);
    else {
      typed.problems.push({ line, refusal: refusal(why.tooManyResults({ limit: MOST_RESULTS })) });
      break;
    }
  }
  return typed;
}

/** The first line is a heading if it has no number. A later one must name its columns too, as a second paste does. */
function headingIn(line: string, isFirst: boolean): Columns | undefined {
  const delimiter = delimiterOf(line);
  const headings = cellsOf(line, delimiter);
  const isNamed = headings.some((cell) => ROLLS_HEADING.test(cell) || /^name$/i.test(cell));
  const hasNumber = /\p{Nd}/u.test(
    isNamed && headings.length > 1 ? line.replace(/\p{L} ?[1-5]\b/gu, "") : line,
  );
  return !hasNumber && (isFirst || isNamed)
    ? { delimiter, headings, isSpaced: line.includes(", ") }
    : undefined;
}

function resultsIn(line: string, columns: Columns | undefined, isRace: (id: string) => boolean): Result[] {
  if (line.length > LONGEST_LINE) throw refusal(why.lineTooLong({ limit: LONGEST_LINE }));
  // "12, 9" under a pasted "Name,Rolls" is two results, and no pupil called 12.
  const isTypedUnder = columns?.delimiter.test(",") && !columns.isSpaced && /^[^"]*\d, /.test(line);
  const cells = columns && !isTypedUnder ? cellsOf(line, columns.delimiter) : [];
  if (String(columns?.headings) === String(CSV_COLUMNS) && cells.length === CSV_COLUMNS.length) {
    const [id = "", , game] = cells;
    if (game !== SOLO.id || isRace(id)) throw refusal(why.notSolo());
  }
  const pairs = (columns && cells.length > 1 && pairsByHeading(cells, columns.headings)) || pairsIn(line);
  if (pairs.length === 0) throw refusal(why.noRolls({ given: quote(line.trim()) }));
  const summary = pairs.find(({ name }) => SUMMARY.test(name));
  if (summary) throw refusal(why.notAGame({ given: quote(summary.name) }));
  return pairs.map(({ name, number }) => ({ name: name && readName(name), rolls: readRolls(number) }));
}

/** Nothing if the row is not of the headings' width, as when it is typed under a paste. */
function pairsByHeading(cells: string[], headings: string[]): Pair[] | undefined {
  if (headings.length < 2 || cells.slice(headings.length).some(Boolean)) return undefined;
  const under = (pattern: RegExp): boolean[] => headings.map((heading) => pattern.test(heading));
  const [isRolls, isName, isAside] = [under(ROLLS_HEADING), under(NAME_HEADING), under(ASIDE_HEADING)];
  const where = (marks: boolean[], otherwise: (cell: string, column: number) => boolean): string[] =>
    cells.filter(
      (cell, column) =>
        cell && (marks.includes(true) ? marks[column] : !isAside[column] && otherwise(cell, column)),
    );
  // Sixfold's own files put an apostrophe before a name that looks like a number or a formula.
  const name = where(isName, (cell, column) => !isNumber(cell) && !isRolls[column])
    .join(" ")
    .replace(/^'/, "");
  return where(isRolls, (cell, column) => isNumber(cell) && !isName[column]).map((number) => ({
    name,
    number,
  }));
}

/** In Sixfold's own files, a race is the game that has a row for a loser. */
function racesIn(lines: readonly string[]): (id: string) => boolean {
  const lost = lines.flatMap((line) => /^([^,]+),.*,0,\d+,,[\d ]*$/.exec(line.slice(0, 4000))?.[1] ?? []);
  const ids = new Set(lost);
  return (id) => ids.has(id);
}

function readRolls(typed: string): number {
  const range = (): Reason => why.rollsRange({ min: FEWEST_ROLLS, max: MOST_ROLLS });
  const rolls = readAmount(plainDigits(typed), range, MOST_ROLLS);
  if (rolls < FEWEST_ROLLS) throw refusal(why.tooFewRolls({ rolls, min: FEWEST_ROLLS }));
  return rolls;
}

function refusal(reason: Reason): Refusal {
  return new Refusal("bad-amount", reason);
}
