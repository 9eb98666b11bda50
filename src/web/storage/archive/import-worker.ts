/** Reads, checks and stores files away from the page, which a large export would freeze. */

import { Refusal } from "../../../core/refusal.ts";
import { quote } from "../../../core/text.ts";
import * as why from "../../../i18n/compiled/archive-refusals.ts";
import { checkFileSize } from "../../../table/read-save.ts";
import { troubleOf } from "../connection.ts";
import { write } from "../database.ts";
import { type Contents, contentsOf } from "./arrivals.ts";
import { type Fate, mergeGames } from "./merge.ts";

/** A worker has no `localStorage`, so the page stores each file's `belongings`. */
export type ImportResult =
  | { fates: Fate[]; hasSingleSaves: boolean; belongings: Omit<Contents, "arrivals">[] }
  | Pick<Refusal, "reasons">;

self.onmessage = async ({ data }: MessageEvent<File[]>) => postMessage(await importAll(data));

/** All or nothing: every file is checked before the one transaction begins. */
async function importAll(files: File[]): Promise<ImportResult> {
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
