/** Puts saves, tables and this device's own games on the board that needs no server. */
import { textOf } from "../../../classroom/decoding.ts";
import { gameOfSave, isSolo, type KeptGame, MOST_RESULTS } from "../../../classroom/results.ts";
import {
  type AddedTable,
  countOf,
  needsTicks,
  readTable,
  replaces,
  rowsInDoubt,
  withTicksOf,
} from "../../../classroom/tables.ts";
import { attempt, explain, Refusal } from "../../../core/refusal.ts";
import { quote } from "../../../core/text.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { spoken } from "../../../i18n/language.ts";
import { checkFileSize, readSaves } from "../../../table/read-save.ts";
import type { Save } from "../../../table/save.ts";
import { onceEach, ownBoard, shownExperiment } from "../../storage/board.ts";
import { isGame, ownSeats } from "../../storage/entries.ts";
import { openGame, wholeListing } from "../../storage/listing.ts";
import { nameRow } from "./added-tables.tsx";
import { contentsOf } from "./contents.ts";

/** Sentences for the teacher. They are functions, so that they follow a change of language. */
export type Report = (() => string)[];

/** Adds what one press, paste or drop has brought, and reports on it. */
class Addition {
  readonly remarks: Report = [];
  readonly #before = contentsOf(ownBoard.value).results.length;
  #fit = 0;
  #unfit = 0;
  #pastLimit = 0;

  addTable(text: string, file: string): void {
    const read = readTable(text, file, shownExperiment(ownBoard.value));
    const known = ownBoard.value.tables.find(({ id }) => id === read.id);
    const table = known ?? this.#put(read);
    this.#fit += countOf(table).results.length;
    const remark = needsTicks(table) && (known ? say.tableKnown : say.tickColumns);
    if (remark && !this.remarks.includes(remark)) this.remarks.push(remark);
  }

  /** Gives the table as it is then on the board. */
  #put(read: AddedTable): AddedTable {
    const replaced = ownBoard.value.tables.filter((old) => replaces(read, old));
    const table = replaced.reduce(withTicksOf, read);
    ownBoard.change(({ tables }) => ({ tables: [...tables.filter((old) => !replaces(read, old)), table] }));
    if (replaced.length > 0) this.remarks.push(say.tableReplaced);
    for (const row of rowsInDoubt(table)) {
      if (table.ticks.skipped.includes(row)) this.remarks.push(() => say.askRow(nameRow(table.rows, row)));
    }
    return table;
  }

  /** `undefined` stands for a save that does not count. */
  addGames(offered: readonly (KeptGame | undefined)[]): void {
    const fit = offered.filter((game) => game !== undefined);
    const all = onceEach([...ownBoard.value.games, ...fit]);
    ownBoard.change(() => ({ games: all.slice(0, MOST_RESULTS) }));
    this.#fit += fit.length;
    this.#unfit += offered.length - fit.length;
    this.#pastLimit += all.length - ownBoard.value.games.length;
  }

  report(): Report {
    const added = Math.max(0, contentsOf(ownBoard.value).results.length - this.#before);
    const told = [
      [added, say.addedGames],
      [this.#fit - added - this.#pastLimit, say.knownGames],
      [this.#unfit, say.unfitGames],
      [this.#pastLimit, say.gamesPastLimit],
    ] as const;
    return [...told.flatMap(([games, tell]) => (games > 0 ? () => tell({ games }) : [])), ...this.remarks];
  }
}

export function addPastedTable(text: string): Report {
  const addition = new Addition();
  const refusal = attempt(() => addition.addTable(text, ""));
  return refusal instanceof Refusal ? [() => explain(refusal)] : addition.report();
}

/** Each file counts by itself, so that one pupil's bad file does not hold up the others. */
export async function addFiles(files: readonly File[]): Promise<Report> {
  const addition = new Addition();
  for (const file of files) {
    try {
      checkFileSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const text = textOf(bytes, spoken.code);
      // An empty file goes to the reader of saves, which says that it is empty.
      if (/\.json$/i.test(file.name) || /^\s*(?:\{|$)/.test(text))
        addition.addGames([readSaves(bytes)].flat().map(gameOfSave));
      else addition.addTable(text, file.name);
    } catch (error) {
      const cause = (): string => (error instanceof Refusal ? explain(error) : say.unreadable());
      addition.remarks.push(() => say.badFile({ file: quote(file.name), cause: cause() }));
    }
  }
  return addition.report();
}

export async function addOwnGames(): Promise<Report> {
  const { entries, trouble } = await wholeListing();
  const own = entries
    .filter(isGame)
    .filter((game) => isSolo(game.header) && ownSeats(game).length > 0 && game.summary.winner !== null);
  const opened = await Promise.allSettled(
    own.reverse().map(async ({ key }): Promise<Save> => (await openGame(key)).save()),
  );
  const addition = new Addition();
  addition.addGames(opened.map((each) => (each.status === "fulfilled" ? gameOfSave(each.value) : undefined)));
  if (trouble) addition.remarks.push(say.historyUnreadable);
  else if (own.length === 0) addition.remarks.push(say.noOwnGames);
  return addition.report();
}
