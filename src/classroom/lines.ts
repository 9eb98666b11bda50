/** How one line of typed results falls into names and numbers. */
import { plainDigits } from "../core/amounts.ts";
import { DATE, isUnit, NUMBERED_CLASS, NUMBERED_NAME, UNSPACED } from "./words.ts";

/** A number as it was typed, and the name beside it, if any. */
export interface Pair {
  name: string;
  number: string;
}

const COMMA = /[,，、،]/;
/** Where one of these parts the cells, a comma between digits is a decimal mark. */
const STRONGER = [/\t/, /[;；؛]/, /\|/];

export function delimiterOf(line: string): RegExp {
  const unquoted = line.replace(/"[^"]*"/g, "");
  return STRONGER.find((delimiter) => delimiter.test(unquoted)) ?? COMMA;
}

/** A row's cells, trimmed and without their quotation marks. */
export function cellsOf(line: string, { source }: RegExp): string[] {
  const cell = new RegExp(
    `(?:^|${source}) *(?:"((?:[^"]|"")*)" *(?=$|${source})|((?:(?!${source}).)*))`,
    "gs",
  );
  // An empty first cell is a match of no length, which would skip the delimiter after it.
  return Array.from(` ${line}`.matchAll(cell), ([, quoted, plain]) =>
    (quoted?.replaceAll('""', '"') ?? plain ?? "").trim(),
  );
}

/** Whether a word is meant as a number, be it a good one or not: "12", "-3", "12.5", "1O". "7号" is a pupil. */
export function isNumber(word: string): boolean {
  return /^[-+]?\.?\d[^\p{L} ]*(?:(?!号)\p{L}\d*)?$/u.test(plainDigits(word).trim());
}

/** Reads a line with no heading above it: "12 9 20", "Ann: 12, 9", "12 Ann, 9 Bo", or cells. */
export function pairsIn(line: string): Pair[] {
  // Without a list's bullet, number, brackets or Chinese full stop.
  const text = line.replace(/^\s*(?:\d+[.)] +(?=\S)(?!\d+\. \d)|[-*•] +|\[)|[\]。]\s*$/g, "");
  if (/^\s*\d+(?:,00?)?\s*$/.test(text)) return [{ name: "", number: text }];
  const delimiter = delimiterOf(text);
  const cells = cellsOf(text, delimiter).filter(Boolean);
  if (cells.some(isList)) return paired(wordsIn(text));
  // A spreadsheet's cell is one name, digits and all. Its comma is a plain one, with no space after it,
  // and "Ann 9,17" is two games of Ann's.
  const isRow =
    cells.length > 1 &&
    cells.some(isNumber) &&
    (delimiter !== COMMA || text.includes('"') || !/, |[，、،]|^[^,]*\p{L} (?:[6-9]|\d\d+),\d/u.test(text));
  const isPlain = cells.every((cell) => isNumber(cell) || !/\p{Nd}/u.test(cell));
  if ((isRow || isPlain) && isNumbered(cells)) return paired(cells.slice(1).map(wordOf));
  return paired(isRow ? cells.map(wordOf) : wordsIn(text));
}

/** In a row with one name and numbers on both sides of it, the first counts the rows. */
function isNumbered(cells: string[]): boolean {
  return /^9a+9+$/.test(cells.map((cell) => (isNumber(cell) ? "9" : "a")).join(""));
}

interface Word {
  text: string;
  isNumber: boolean;
}

function wordOf(text: string): Word {
  return { text, isNumber: isNumber(text) };
}

/** Several numbers in one cell, or a name with its number after a colon. */
function isList(cell: string): boolean {
  return /^\d+,? [\d, ]+$|: *\d/.test(plainDigits(cell));
}

function wordsIn(text: string): Word[] {
  if (DATE.test(text)) return [];
  // What stands before a colon is a name, whatever it looks like.
  return text.split(/(?<![^,;\t] ?)([^,;\t:：]{1,60})[:：]/).flatMap((part, index) => {
    if (index % 2 === 1 && !/\d \D|^ *\d+ *$/.test(part)) return [{ text: part.trim(), isNumber: false }];
    return (
      part
        .replace(UNSPACED, " ")
        .replace(/(?<=\d),00?\b/g, "")
        // A dash parts two items, but in front of one it is a minus sign.
        .replace(/(?<=[\p{L}\d])\p{Pd}(?=\d)|\p{Pd} /gu, " ")
        .split(/[,;，、،；؛]/)
        .flatMap(wordsOfItem)
    );
  });
}

/** An item is what stands between two commas. */
function wordsOfItem(item: string): Word[] {
  const words = item
    .split(/[\s:|/=&()[\]"：]+/)
    .map((word) => word.replace(/(?<=\d)\.$/, ""))
    .filter((word) => word !== "" && !isUnit(word));
  return words.map((word, at) => ({ text: word, isNumber: isNumber(word) && !isInName(words, at) }));
}

function isInName(words: string[], at: number): boolean {
  const [word = "", before] = [words[at - 1], words[at - 2]];
  return (
    NUMBERED_CLASS.test(word) || (NUMBERED_NAME.test(word) && (before === undefined || isNumber(before)))
  );
}

/** A name owns the numbers after it, or in a line that begins with a number, those before it. */
function paired(words: readonly Word[]): Pair[] {
  const isNameLast = words[0]?.isNumber;
  const pairs: Pair[] = [];
  let name: string[] = [];
  let isNameWhole = false;
  for (const { text, isNumber } of isNameLast ? words.toReversed() : words) {
    if (isNumber) pairs.push({ name: (isNameLast ? name.toReversed() : name).join(" "), number: text });
    else name = isNameWhole ? [text] : [...name, text];
    isNameWhole = isNumber;
  }
  return isNameLast ? pairs.reverse() : pairs;
}
