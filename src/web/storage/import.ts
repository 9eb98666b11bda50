/** Reads, checks and stores imported files. It runs in the worker, as a large export would freeze the page. */

import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { quote } from "../../core/text.ts";
import type { DiceRollerView } from "../../games/dice-roller/types.ts";
import * as why from "../../i18n/compiled/archive-refusals.ts";
import { checkFileSize, eachSave, readSaveOrHistory } from "../../table/read-save.ts";
import { replay } from "../../table/replay.ts";
import { type Belongings, type Note, notesOf } from "../../table/write-save.ts";
import { boardSchema, type StoredBoard } from "./board.ts";
import { type Daily, dailySchema } from "./daily.ts";
import { troubleOf, write } from "./database.ts";
import { type Arrival, type Fate, mergeGames } from "./merge.ts";

/** A worker has no `localStorage`, so the page stores each file's `belongings`. */
export type ImportResult =
  | { fates: Fate[]; hasSingleSaves: boolean; belongings: Omit<Contents, "arrivals">[] }
  | Pick<Refusal, "reasons">;

/** All or nothing: every file is checked before the one transaction begins. */
export async function importAll(files: File[]): Promise<ImportResult> {
  const contents: Contents[] = [];
  for (const file of files) {
    try {
      checkFileSize(file.size);
      contents.push(contentsOf(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      const causes = error instanceof Refusal ? error.reasons : [why.fileUnreadable()];
      return { reasons: [why.cannotImportFile({ file: quote(file.name) }), ...causes] };
    }
  }
  try {
    const games = contents.map(({ arrivals }) => arrivals);
    return {
      fates: await write((tx) => mergeGames(tx, games.flat())),
      hasSingleSaves: games.some((inFile) => inFile.length === 1 && inFile[0]?.note.imported),
      belongings: contents.map(({ daily, board }) => ({ daily, board })),
    };
  } catch (error) {
    return { reasons: [why.cannotImport(), why.storageFails({ trouble: troubleOf(error) })] };
  }
}

export interface Contents extends Belongings<StoredBoard, Daily> {
  arrivals: Arrival[];
}

/** All that a file holds, each game checked by replay. A single save is marked `imported`, and sets no records. */
export function contentsOf(bytes: Uint8Array): Contents {
  const file = readSaveOrHistory(bytes);
  if ("moves" in file) {
    const note: Note = { playedAt: Date.parse(file.startedAt) || 0, imported: true };
    return { arrivals: [{ table: replay(file), note }] };
  }
  const board = v.safeParse(v.optional(boardSchema), file.board);
  if (!board.success) throw new Refusal("bad-save", why.boardUnreadable());
  const daily = v.safeParse(v.optional(dailySchema), file.daily);
  if (!daily.success) throw new Refusal("bad-save", why.dailyUnreadable());
  const notes = file.notes ?? notesOf(file.saves);
  const arrivals = eachSave(file.saves, (save) => replay(save)).map((table, index) => ({
    table,
    note: notes[index] as Note,
  }));
  return { arrivals, daily: daily.output ?? dailyScoresIn(arrivals), board: board.output };
}

/** An export before version 3 holds its daily scores only as the matches that made them. */
function dailyScoresIn(arrivals: Arrival[]): Daily | undefined {
  const days = arrivals.flatMap(({ table, note }) => {
    const [, day] = /^daily-(\d{4}-\d\d-\d\d)-/.exec(table.header.id) ?? [];
    const { phase, quitter, players } = table.view() as DiceRollerView;
    return day && !note.imported && phase === "over" && quitter === null
      ? [[day, { gain: players[0].gain }]]
      : [];
  });
  return days.length > 0 ? v.parse(dailySchema, { version: 1, days: Object.fromEntries(days) }) : undefined;
}
