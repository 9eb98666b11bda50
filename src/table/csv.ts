/** Real games as a spreadsheet: the one writer behind History, a class's board and `replay --csv`. */
import type { Score } from "../core/study.ts";

export const CSV_COLUMNS = ["id", "started_at", "game", "number", "name", "won", "score", "money", "faces"];
export const CSV_TYPE = "text/csv;charset=utf-8";
/** A file's first line. Without the byte order mark, Excel reads UTF-8 as the system's own code page. */
export const CSV_HEAD = `\ufeff${CSV_COLUMNS.join(",")}\r\n`;

/** One player in one finished game. */
export interface CsvRow extends Score {
  id: string;
  startedAt: string;
  game: string;
  /** Counts a match's games from 1. */
  number: number;
  name: string;
}

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** What a spreadsheet would turn into a number, a date or a truth: "007", "1/2", "1e3", "TRUE". */
const VALUE = /^(?:[^\p{L}\d]*\d\P{L}*(?:e[+-]?\d+)?|true|false)$/iu;
/** And what it would take for a day or an hour: "Jan 5", "3 PM". */
const TIME =
  /^(?=.*\d)[\d\s,:./-]*(?:(?:jan|febr)(?:uary)?|feb|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?|[ap]m)[\d\s,./-]*$/i;

export function csvLine({
  id,
  startedAt,
  game,
  number,
  name,
  isWinner,
  score,
  money,
  faces,
}: CsvRow): string {
  const cells = [asText(id), asText(startedAt), game, number, asText(name), Number(isWinner), score];
  return `${[...cells, money ?? "", faces.join(" ")].join(",")}\r\n`;
}

/** An apostrophe keeps a cell text. Quotation marks alone would not. */
function asText(text: string): string {
  return csvCell([FORMULA, VALUE, TIME].some((kind) => kind.test(text)) ? `'${text}` : text);
}

export function csvCell(cell: string): string {
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}
