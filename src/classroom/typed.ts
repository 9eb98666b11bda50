/** Results as a teacher types or pastes them: numbers, names beside them, or rows of a spreadsheet. */
import { plainDigits, readAmount } from "../core/amounts.ts";
import { readName } from "../core/names.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import * as why from "../messages/compiled/class-refusals.ts";
import type { Reason } from "../messages/speech.ts";
import { CSV_COLUMNS } from "../table/csv.ts";
import { type Columns, headingIn, isTally, pairsByHeading } from "./columns.ts";
import { cellsOf, pairsIn } from "./lines.ts";
import type { Result } from "./results.ts";
import { FEWEST_ROLLS, MOST_ROLLS, SOLO } from "./solo.ts";
import { SUMMARY } from "./words.ts";

export const MOST_RESULTS = 20_000;
export const MOST_CHARACTERS = 2_000_000;
const LONGEST_LINE = 100_000;
/** A tally by hand: "12 x3". */
const TIMES = /(?:^|\s)\d{1,4} ?[x×] ?\d+\b/;

export interface Typed {
  results: Result[];
  /** Lines count from 1. Nothing on a line with a problem is counted. */
  problems: { line: number; refusal: Refusal }[];
  /** The line that was taken for a heading. */
  heading?: number;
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

function resultsIn(line: string, columns: Columns | undefined, isRace: (id: string) => boolean): Result[] {
  if (line.length > LONGEST_LINE) throw refusal(why.lineTooLong({ limit: LONGEST_LINE }));
  // "12, 9" under a pasted "Name,Rolls" is two results, and no pupil called 12.
  const isTypedUnder = columns?.delimiter.test(",") && !columns.isSpaced && /^[^"]*\d, /.test(line);
  const cells = columns && !isTypedUnder ? cellsOf(line, columns.delimiter) : [];
  if (String(columns?.headings) === String(CSV_COLUMNS) && cells.length === CSV_COLUMNS.length) {
    const [id = "", , game] = cells;
    if (game !== SOLO.id || isRace(id)) throw refusal(why.notSolo());
  }
  const isCounted = TIMES.test(line) || (columns && cells.length > 1 && isTally(cells, columns.headings));
  if (isCounted) throw refusal(why.tally());
  const pairs = (columns && cells.length > 1 && pairsByHeading(cells, columns.headings)) || pairsIn(line);
  if (pairs.length === 0) throw refusal(why.noRolls({ given: quote(line.trim().replace(/\t+/g, " ")) }));
  const summary = pairs.find(({ name }) => SUMMARY.test(name));
  if (summary) throw refusal(why.notAGame({ given: quote(summary.name) }));
  return pairs.map(({ name, number }) => ({ name: name && readName(name), rolls: readRolls(number) }));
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
