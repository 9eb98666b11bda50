/** Real games as a spreadsheet: the one writer behind History, a class's board and `replay --csv`. */
import type { Score } from "../core/study.ts";
import { spoken } from "../i18n/language.ts";

export const CSV_COLUMNS = [
  "id",
  "started_at",
  "game",
  "number",
  "name",
  "won",
  "score",
  "money",
  "faces",
  "ended",
];
export const CSV_TYPE = "text/csv;charset=utf-8";

/** What settled a game. */
export type Ending = "dice" | "coin" | "drop" | "quit";

/** One player in one finished game. */
export interface CsvRow extends Score {
  id: string;
  startedAt: string;
  game: string;
  /** Counts a match's games from 1. */
  number: number;
  name: string;
  ended: Ending;
}

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** What a spreadsheet would turn into a number, a date or a truth: "007", "1/2", "1e3", "TRUE". */
const VALUE = /^(?:[^\p{L}\d]*\d\P{L}*(?:e[+-]?\d+)?|true|false)$/iu;
/** And what it would take for a day or an hour: "Jan 5", "3 PM". */
const TIME =
  /^(?=.*\d)[\d\s,:./-]*(?:(?:jan|febr)(?:uary)?|feb|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?|[ap]m)[\d\s,./-]*$/i;

/** A file's first line. Without the byte order mark, Excel reads UTF-8 as the system's own code page. */
export function csvHead(): string {
  return `\ufeff${csvRecord(CSV_COLUMNS)}\r\n`;
}

export function csvLine(row: CsvRow): string {
  const { id, startedAt, game, number, name, isWinner, score, money = "", faces, ended } = row;
  const cells = [asText(id), asText(startedAt), game, number, asText(name), Number(isWinner), score];
  return `${csvRecord([...cells, money, faces.join(" "), ended])}\r\n`;
}

/** Cells as the reader's spreadsheet expects them: with semicolons where a comma marks decimals, and in German. */
export function csvRecord(cells: readonly (string | number)[]): string {
  const mark = decimalMark();
  const written = cells.map((cell) =>
    typeof cell === "number" ? `${cell}`.replace(".", mark) : quoted(cell),
  );
  return written.join(mark === "," || spoken.code === "de" ? ";" : ",");
}

/** Asking Intl for each line would be slow. The command's locale is always "en". */
const decimalMarks = new Map([["en", "."]]);

function decimalMark(): string {
  const { locale } = spoken;
  const mark = decimalMarks.get(locale) ?? ((0.5).toLocaleString(locale).includes(",") ? "," : ".");
  decimalMarks.set(locale, mark);
  return mark;
}

/** An apostrophe keeps a cell text. Quotation marks alone would not. */
function asText(text: string): string {
  return [FORMULA, VALUE, TIME].some((kind) => kind.test(text)) ? `'${text}` : text;
}

function quoted(cell: string): string {
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
