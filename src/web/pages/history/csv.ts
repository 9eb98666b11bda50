import { Refusal } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { dayAt } from "../../../i18n/formats.ts";
import { CSV_TYPE, CsvGames, csvHead } from "../../../table/csv.ts";
import type { Save } from "../../../table/save.ts";
import { type GameEntry, isGame } from "../../storage/archive/entry.ts";
import { allEntries, openGame } from "../../storage/archive/list.ts";
import { download } from "../../ui/download.ts";
import type { Report } from "./use-history.ts";

const GAMES_A_BATCH = 100;

/** Every finished game as rows of a spreadsheet, oldest first. */
export async function downloadCsv(): Promise<Report> {
  const entries = await allEntries();
  const sound = entries.filter(isGame);
  const settled = sound.filter(({ summary }) => summary.games > 0).reverse();
  const written = new CsvGames();
  const parts: string[] = [];
  let records = entries.length - sound.length;
  for (let start = 0; start < settled.length; start += GAMES_A_BATCH) {
    for (const save of await Promise.all(settled.slice(start, start + GAMES_A_BATCH).map(saveIfSound))) {
      if (save) parts.push(await written.linesOf(save));
      else records++;
    }
  }

  const games = written.count;
  if (games > 0) download(`sixfold-${dayAt(new Date())}.csv`, [csvHead(), ...parts], CSV_TYPE);
  return {
    text: () => (games > 0 ? say.csvWritten({ games }) : say.noneFinished()),
    note: records > 0 ? () => say.leftUnopened({ records }) : undefined,
  };
}

async function saveIfSound({ key }: GameEntry): Promise<Save | undefined> {
  try {
    return (await openGame(key)).save();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
