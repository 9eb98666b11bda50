/** Reads the board's text box. A line is numbers alone, or one name and its numbers. Each is read by itself. */
import { readName } from "../core/names.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import * as why from "../i18n/compiled/class-refusals.ts";
import { MOST_RESULTS, type Result, readResult } from "./results.ts";

export const MOST_CHARACTERS = 2_000_000;

/** A line with a problem counts for nothing, and an empty one has no results. */
export type Reading = Result[] | Refusal;

const BETWEEN_NUMBERS = /[\s,;，、،；؛]+/;
const NUMBER = /^\p{Nd}+(?:[.٫]\p{Nd}+)?$/u;
/** Where a name ends: in a space or a mark, or in Chinese, which needs neither. */
const NAME_END = /[\s,;，、،；؛=\p{sc=Han}]$/u;

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r]/);
}

/** What each line was read as. Past a limit, the last reading says so and the rest is not read. */
export function readBox(text: string): Reading[] {
  const readings: Reading[] = [];
  let [characters, taken] = [0, 0];
  for (const line of linesOf(text)) {
    characters += line.length;
    if (characters > MOST_CHARACTERS) return [...readings, tooLong()];
    const reading = attempt(() => resultsIn(line));
    taken += reading instanceof Refusal ? 1 : reading.length;
    if (taken > MOST_RESULTS) return [...readings, tooMany()];
    readings.push(reading);
  }
  return readings;
}

export function tooLong(): Refusal {
  return new Refusal("too-large", why.textTooLong({ limit: MOST_CHARACTERS }));
}

export function tooMany(): Refusal {
  return new Refusal("too-large", why.tooManyResults({ limit: MOST_RESULTS }));
}

function resultsIn(line: string): Result[] {
  if (line.trim() === "") return [];
  const plain = partsOf(line);
  if (!plain) throw new Refusal("bad-amount", why.notPlainLine({ given: quote(line.trim()) }));
  const name = plain.name && readName(plain.name);
  return plain.numbers.map((number) => ({ name, rolls: readResult(number) }));
}

/** A plain line's name, which may be empty, and its numbers as they were typed. */
export function partsOf(line: string): { name: string; numbers: string[] } | undefined {
  const text = line.replace(/[\u200e\u200f\u061c]/g, "").trim();
  const colon = text.search(/[:：]/);
  const start = colon >= 0 ? colon + 1 : text.search(/\p{Nd}/u);
  if (start < 0) return undefined;
  const head = text.slice(0, start);
  const numbers = text.slice(start).split(BETWEEN_NUMBERS).filter(Boolean);
  if (numbers.length === 0 || !numbers.every((number) => NUMBER.test(number))) return undefined;
  // Before a colon, a name may end in a number, as "Team 7" does. "10:30" and "Ann 14, Bo: 9" have no such name.
  if (colon >= 0 && (!/[\p{L}\p{So}]/u.test(head) || /\p{Nd}[\s,;，、،；؛]+[^\s,;，、،；؛:：]/u.test(head)))
    return undefined;
  if (colon < 0 && head !== "" && !NAME_END.test(head)) return undefined;
  // "Zoé;11;14" is a row of a table, of which only the teacher can tell the columns.
  if (numbers.length > 1 && /[,;\t]$/.test(head)) return undefined;
  const name = head.trimEnd().replace(/[:：,;，、،；؛=\p{Pd}]$/u, "");
  return { name: name.trimEnd(), numbers };
}
