/** Reads, checks and stores files away from the page, which a large export would freeze. */
import { Refusal } from "../../rules/refusal.ts";
import { quote } from "../../rules/text.ts";
import { checkFileSize, eachSave, readSaves } from "../../table/read-save.ts";
import { replay } from "../../table/replay.ts";
import type { Table } from "../../table/table.ts";
import { troubleOf, type Writing, write } from "../storage/database.ts";
import { type Fate, mergeGame } from "./merge.ts";

export type ImportResult = { fates: Fate[] } | { problem: string };

self.onmessage = async ({ data }: MessageEvent<File[]>) => postMessage(await importAll(data));

/** All or nothing: every file is checked before the one transaction begins. */
async function importAll(files: File[]): Promise<ImportResult> {
  const tables: Table[][] = [];
  for (const file of files) {
    try {
      tables.push(await tablesIn(file));
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : "It cannot be read. Is it a folder?";
      return { problem: `Cannot import ${quote(file.name)}. ${cause}` };
    }
  }
  try {
    return { fates: await write((tx) => mergeAll(tx, tables.flat())) };
  } catch (error) {
    return { problem: `Cannot import: the browser's storage is ${troubleOf(error)}.` };
  }
}

async function tablesIn(file: File): Promise<Table[]> {
  checkFileSize(file.size);
  const saves = readSaves(new Uint8Array(await file.arrayBuffer()));
  return Array.isArray(saves) ? eachSave(saves, (save) => replay(save)) : [replay(saves)];
}

/** Different games go in side by side, and copies of one game one after another. */
function mergeAll(tx: Writing, tables: Table[]): Promise<Fate[]> {
  const lastCopy = new Map<string, Promise<Fate>>();
  return Promise.all(
    tables.map((table) => {
      const { id, startedAt } = table.header;
      const merge = (): Promise<Fate> =>
        mergeGame(tx, table, { playedAt: Date.parse(startedAt) || 0, imported: true });
      const fate = lastCopy.get(id)?.then(merge) ?? merge();
      lastCopy.set(id, fate);
      return fate;
    }),
  );
}
