/** Real games as a spreadsheet: the one writer behind History, a class's board and `replay --csv`. */

import { standingOf } from "../core/game.ts";
import type { Score } from "../core/study.ts";
import { definitionOf } from "../games/index.ts";
import { spoken } from "../i18n/language.ts";
import { replay } from "./replay.ts";
import { digestOf, type Save } from "./save.ts";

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
export interface CsvRow extends Omit<Score, "isWinner"> {
  /** Left out for a trial that nobody wins. */
  isWinner?: boolean;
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
export function csvHead(...more: string[]): string {
  return `\ufeff${csvRecord([...CSV_COLUMNS, ...more])}\r\n`;
}

export function csvLine(row: CsvRow, ...more: (string | number)[]): string {
  const { id, startedAt, game, number, name, isWinner, score, money = "", faces, ended } = row;
  const won = isWinner === undefined ? "" : Number(isWinner);
  const cells = [asText(id), asText(startedAt), game, number, asText(name), won, score];
  return `${csvRecord([...cells, money, faces.join(" "), ended, ...more])}\r\n`;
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

/** How a game ended, by its last move. Any other move means "dice". */
const ENDINGS: Record<string, Ending> = { flip: "coin", drop: "drop", quit: "quit" };

/** Writes the lines of one file. Two copies of a match may share their first games, which are written once. */
export class CsvGames {
  /** Each is a hash of a match's id and all its moves up to the end of a game. */
  readonly #written = new Set<string>();

  get count(): number {
    return this.#written.size;
  }

  /** The lines for a save's finished games that are not yet written. One that breaks the rules is refused. */
  linesOf(save: Save): string {
    const { id, startedAt, game, moves } = save;
    const { study } = definitionOf(game);
    const lines: string[] = [];
    let [number, firstMove, digest] = [0, 0, id];
    replay(save, (table) => {
      const position = table.position();
      if (standingOf(position).games === number) return;
      const played = moves.slice(firstMove, table.moves.length);
      [number, firstMove, digest] = [number + 1, table.moves.length, digestOf([digest, played])];
      if (this.#written.has(digest)) return;
      this.#written.add(digest);
      const { view } = position;
      const ended = ENDINGS[played.at(-1)?.type ?? ""] ?? "dice";
      for (const [seat, score] of study.scoresOf(view, played).entries())
        lines.push(
          csvLine({ id, startedAt, game, number, name: view.players[seat]?.name ?? "", ...score, ended }),
        );
    });
    return lines.join("");
  }
}
