import * as v from "valibot";
import { Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/archive-refusals.ts";
import { eachSave, readSaveOrHistory } from "../../../table/read-save.ts";
import { replay } from "../../../table/replay.ts";
import { type Belongings, type Note, notesOf } from "../../../table/write-save.ts";
import { boardSchema, type StoredBoard } from "../board.ts";
import type { Arrival } from "./merge.ts";

export interface Contents extends Belongings<StoredBoard> {
  arrivals: Arrival[];
}

/** All that a file holds, each game checked by replay. An export of all games is believed, and a single save is not. */
export function contentsOf(bytes: Uint8Array): Contents {
  const file = readSaveOrHistory(bytes);
  if ("moves" in file) {
    const note: Note = { playedAt: Date.parse(file.startedAt) || 0, imported: true };
    return { arrivals: [{ table: replay(file), note }] };
  }
  const board = v.safeParse(v.optional(boardSchema), file.board);
  if (!board.success) throw new Refusal("bad-save", why.boardUnreadable());
  const notes = file.notes ?? notesOf(file.saves);
  const arrivals = eachSave(file.saves, (save) => replay(save)).map((table, index) => ({
    table,
    note: notes[index] as Note,
  }));
  return { arrivals, daily: file.daily, board: board.output };
}
