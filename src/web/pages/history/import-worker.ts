/** Reads, checks and stores files away from the page, which a large export would freeze. */
import { Refusal } from "../../../core/refusal.ts";
import { checkFileSize } from "../../../table/read-save.ts";
import { type Trouble, troubleOf } from "../../storage/connection.ts";
import { write } from "../../storage/database.ts";
import { arrivalsIn } from "./arrivals.ts";
import { type Arrival, type Fate, mergeGames } from "./merge.ts";

export type ImportResult =
  { fates: Fate[]; hasSingleSaves: boolean } | { badFile: string; cause: string } | { trouble: Trouble };

self.onmessage = async ({ data }: MessageEvent<File[]>) => postMessage(await importAll(data));

/** All or nothing: every file is checked before the one transaction begins. */
async function importAll(files: File[]): Promise<ImportResult> {
  const arrivals: Arrival[][] = [];
  for (const file of files) {
    try {
      checkFileSize(file.size);
      arrivals.push(arrivalsIn(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : "It cannot be read. Is it a folder?";
      return { badFile: file.name, cause };
    }
  }
  try {
    const fates = await write((tx) => mergeGames(tx, arrivals.flat()));
    return { fates, hasSingleSaves: arrivals.some((games) => games.length === 1 && games[0]?.note.imported) };
  } catch (error) {
    return { trouble: troubleOf(error) };
  }
}
