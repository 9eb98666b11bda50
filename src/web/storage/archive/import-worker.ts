/** Reads, checks and stores files away from the page, which a large export would freeze. */

import { Refusal } from "../../../core/refusal.ts";
import { quote } from "../../../core/text.ts";
import * as why from "../../../messages/compiled/archive-refusals.ts";
import { checkFileSize } from "../../../table/read-save.ts";
import { troubleOf } from "../connection.ts";
import { write } from "../database.ts";
import { arrivalsIn } from "./arrivals.ts";
import { type Arrival, type Fate, mergeGames } from "./merge.ts";

export type ImportResult = { fates: Fate[]; hasSingleSaves: boolean } | Pick<Refusal, "reasons">;

self.onmessage = async ({ data }: MessageEvent<File[]>) => postMessage(await importAll(data));

/** All or nothing: every file is checked before the one transaction begins. */
async function importAll(files: File[]): Promise<ImportResult> {
  const arrivals: Arrival[][] = [];
  for (const file of files) {
    try {
      checkFileSize(file.size);
      arrivals.push(arrivalsIn(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      const causes = error instanceof Refusal ? error.reasons : [why.fileUnreadable()];
      return { reasons: [why.cannotImportFile({ file: quote(file.name) }), ...causes] };
    }
  }
  try {
    const fates = await write((tx) => mergeGames(tx, arrivals.flat()));
    return { fates, hasSingleSaves: arrivals.some((games) => games.length === 1 && games[0]?.note.imported) };
  } catch (error) {
    return { reasons: [why.cannotImport(), why.storageFails({ trouble: troubleOf(error) })] };
  }
}
