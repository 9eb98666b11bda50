import { eachSave, readSaveOrHistory } from "../../../table/read-save.ts";
import { replay } from "../../../table/replay.ts";
import { type Note, notesOf } from "../../../table/write-save.ts";
import type { Arrival } from "./merge.ts";

/** The games in a file, each checked by replay. An export of all games is believed, and a single save is not. */
export function arrivalsIn(bytes: Uint8Array): Arrival[] {
  const file = readSaveOrHistory(bytes);
  if ("moves" in file)
    return [{ table: replay(file), note: { playedAt: Date.parse(file.startedAt) || 0, imported: true } }];
  const notes = file.notes ?? notesOf(file.saves);
  return eachSave(file.saves, (save) => replay(save)).map((table, index) => ({
    table,
    note: notes[index] as Note,
  }));
}
