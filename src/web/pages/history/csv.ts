import { Refusal } from "../../../core/refusal.ts";
import * as say from "../../../messages/compiled/history.ts";
import { CSV_HEAD, CSV_TYPE } from "../../../table/csv.ts";
import { csvOf } from "../../../table/csv-rows.ts";
import { type GameEntry, isGame } from "../../storage/archive/entry.ts";
import { openGame, wholeListing } from "../../storage/archive/list.ts";
import { download } from "../../ui/download.ts";
import type { Report } from "./use-history.ts";

const GAMES_A_BATCH = 100;

/** Every finished game as rows of a spreadsheet, oldest first. */
export async function downloadCsv(): Promise<Report> {
  const { entries } = await wholeListing();
  const sound = entries.filter(isGame);
  const settled = sound.filter(({ summary }) => summary.games > 0).reverse();
  const parts: string[] = [];
  for (let start = 0; start < settled.length; start += GAMES_A_BATCH)
    parts.push(...(await Promise.all(settled.slice(start, start + GAMES_A_BATCH).map(rowsIfSound))));

  const written = settled.filter((_, index) => parts[index]);
  const games = written.reduce((count, { summary }) => count + summary.games, 0);
  const records = entries.length - sound.length + settled.length - written.length;
  if (games > 0)
    download(`sixfold-${new Date().toISOString().slice(0, 10)}.csv`, CSV_HEAD + parts.join(""), CSV_TYPE);
  return {
    text: () => (games > 0 ? say.csvWritten({ games }) : say.noneFinished()),
    note: records > 0 ? () => say.leftUnopened({ records }) : undefined,
  };
}

async function rowsIfSound({ key }: GameEntry): Promise<string> {
  try {
    return await csvOf((await openGame(key)).save());
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}
