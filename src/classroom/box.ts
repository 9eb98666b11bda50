/** Reads the board's text box. A line is numbers alone, or one name and its numbers. Each is read by itself. */

import { plainDigits } from "../core/amounts.ts";
import { readName } from "../core/names.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import type { Experiment } from "../experiments/experiment.ts";
import * as why from "../i18n/compiled/class-refusals.ts";
import { MOST_RESULTS, type Result } from "./results.ts";

export const MOST_CHARACTERS = 2_000_000;

/** A line with a problem counts for nothing, and an empty one has no results. */
export type Reading = Result[] | Refusal;

const BETWEEN_NUMBERS = /[\s,;，、،；؛]+/;
const NUMBER = /^\p{Nd}+(?:[.٫]\p{Nd}+)?$/u;
/** Where a name ends: in a space or a mark, or in Chinese, which needs neither. */
const NAME_END = /[\s,;，、،；؛=\p{sc=Han}]$/u;

const COLON = /[:：]/;
const NOT = /^(?:not?|never|\p{L}+n['’]t|nunca|nicht|nie|keine?|没|没有|不|未|لم|لا|ما)$/iu;

interface Parts {
  name: string;
  numbers: string[];
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r]/);
}

/** What each line was read as. Past a limit, the last reading says so and the rest is not read. */
export function readBox(text: string, experiment: Experiment): Reading[] {
  const readings: Reading[] = [];
  let [characters, taken] = [0, 0];
  for (const line of linesOf(text)) {
    characters += line.length;
    if (characters > MOST_CHARACTERS) return [...readings, tooLong()];
    const reading = attempt(() => resultsIn(line, experiment));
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

function resultsIn(line: string, experiment: Experiment): Result[] {
  if (line.trim() === "") return [];
  const plain = partsOf(line, experiment);
  const notPlain = experiment.spellings ? why.notSpelledLine : why.notPlainLine;
  if (!plain) throw new Refusal("bad-amount", notPlain({ given: quote(line.trim()) }));
  const name = plain.name && readName(plain.name);
  return plain.numbers.map((number) => ({
    experiment: experiment.id,
    name,
    outcome: experiment.read(number),
  }));
}

/** Whether a word is an outcome, as "won" is in Ruin. */
export function isSpelled(word: string, { spellings }: Experiment): boolean {
  return !!spellings?.has(plainDigits(word).normalize().toLowerCase());
}

/** A plain line's name, which may be empty, and its results as they were typed. */
export function partsOf(line: string, experiment: Experiment): Parts | undefined {
  const text = line.replace(/[\u200e\u200f\u061c]/g, "").trim();
  const parts = (experiment.spellings && spelledParts(text, experiment)) ?? numberedParts(text);
  // In "Ann won 1" and "Ann not won", the name would hold a part of the result.
  const lastWord = parts?.name.split(BETWEEN_NUMBERS).at(-1) ?? "";
  const isInDoubt =
    experiment.spellings && !COLON.test(text) && (isSpelled(lastWord, experiment) || NOT.test(lastWord));
  return isInDoubt ? undefined : parts;
}

/** The words at a line's end that are outcomes, and the name before them. */
function spelledParts(text: string, experiment: Experiment): Parts | undefined {
  const start = text.search(COLON) + 1;
  const words = text.slice(start).split(BETWEEN_NUMBERS).filter(Boolean);
  const first = words.findLastIndex((word) => !isSpelled(word, experiment)) + 1;
  const numbers = words.slice(first);
  if (numbers.every((word) => NUMBER.test(word)) || (start > 0 && first > 0)) return undefined;
  if (start > 0) return { name: text.slice(0, start - 1).trim(), numbers };
  const name = words
    .slice(0, first)
    .join(" ")
    .replace(/ [=\p{Pd}]$/u, "");
  // "Team 1 won" and "Ji Won lost" may be one result or two, and "Ann won, Bo lost" has two names.
  const isMixed =
    /^[\p{Nd}\p{Lu}]/u.test(numbers[0] ?? "") &&
    /^\p{Ll}/u.test(numbers[1] ?? "") &&
    !text.includes(`${numbers[0]},`);
  const isCrowded = words.slice(0, first).some((word) => isSpelled(word, experiment));
  return isMixed || isCrowded ? undefined : { name, numbers };
}

function numberedParts(text: string): Parts | undefined {
  const colon = text.search(COLON);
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
