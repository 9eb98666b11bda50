/** Import, export and CSV. Each job returns a report for the player, or throws a refusal. */

import { attempt, Refusal } from "../../../core/refusal.ts";
import { checkSeed } from "../../../core/seeded.ts";
import * as why from "../../../i18n/compiled/archive-refusals.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { dayAt, joined } from "../../../i18n/formats.ts";
import { CSV_TYPE, CsvGames, csvHead } from "../../../table/csv.ts";
import { MAX_FILE_BYTES } from "../../../table/read-save.ts";
import type { Save } from "../../../table/save.ts";
import { type Belongings, type Note, piecesOfHistory, writeSave } from "../../../table/write-save.ts";
import { inWorker } from "../../platform/in-worker.ts";
import { useWatched } from "../../platform/watched.ts";
import { downloadSave } from "../../shell/storage-notices.ts";
import { isBoardEmpty, mergeBoards, ownBoard, type StoredBoard } from "../../storage/board.ts";
import { type Daily, isDailyEmpty, mergeDaily, daily as ownDaily } from "../../storage/daily.ts";
import { askToPersist, fetchGame, type GameKey } from "../../storage/database.ts";
import { type GameEntry, isGame } from "../../storage/entries.ts";
import type { ImportResult, importAll } from "../../storage/import.ts";
import { allEntries, type Listing, openGame, wholeListing } from "../../storage/listing.ts";
import type { Fate } from "../../storage/merge.ts";
import { download } from "../../ui/download.ts";
import type { Report } from "./jobs.tsx";

const GAMES_A_BATCH = 100;
/** An export is split, so that no part is too large to import, even once an editor has made it UTF-16. */
const PART_LENGTH = MAX_FILE_BYTES / 2;

const FATES: Record<Fate, (values: { games: number }) => string> = {
  new: say.importedNew,
  longer: say.importedLonger,
  beside: say.importedBeside,
  known: say.importedKnown,
};

export async function importFiles(files: File[]): Promise<Report> {
  const result = await inWorker<{ importAll: typeof importAll }, ImportResult>((jobs) =>
    jobs.importAll(files),
  ).catch(() => ({ reasons: [why.importerMissing()] }));
  if (!("fates" in result)) throw new Refusal("bad-save", ...result.reasons, why.nothingChanged());
  const { fates, belongings, hasSingleSaves } = result;
  const isKept = belongings.map(restoreBelongings).every(Boolean);
  if (fates.length > 0 || belongings.some(hasAny)) askToPersist();

  const sentences = (): (string | false)[] => [
    ...Object.entries(FATES).map(([fate, tell]) => {
      const games = fates.filter((each) => each === fate).length;
      return games > 0 && tell({ games });
    }),
    isKept && belongings.some(({ daily }) => daily) && say.importedDaily(),
    isKept && belongings.some(({ board }) => board) && say.importedBoard(),
    !isKept && say.notAllKept(),
  ];
  return {
    text: () => joined(...sentences()) || say.emptyExport(),
    note: hasSingleSaves && fates.includes("new") ? say.noRecords : undefined,
  };
}

export async function exportGame(key: GameKey): Promise<undefined> {
  downloadSave((await openGame(key)).save());
}

/** Where storage cannot be read, the games that only this page has are still worth a file. */
export async function exportAll(): Promise<Report> {
  const listing = await wholeListing();
  const { entries, trouble } = listing;
  if (trouble && entries.length === 0) throw new Refusal("unavailable", why.storageFails({ trouble }));
  return exportListed(listing, ownBelongings());
}

/** Leaves out a game that an import would refuse, as that would make the whole file useless. */
export async function exportListed(
  { entries, trouble }: Omit<Listing, "left">,
  belongings: Belongings,
): Promise<Report> {
  const games = entries.filter(isGame);
  const fitting = games.filter(
    ({ header }) => !(attempt(() => checkSeed(header.setup.seed ?? "")) instanceof Refusal),
  );
  const name = `sixfold-history-${dayAt(new Date())}`;
  let [exported, files] = [0, 0];
  for await (const part of inParts(fitting, belongings)) {
    download(
      ++files === 1 ? `${name}.json` : `${name}-part-${files}.json`,
      piecesOfHistory(part.saves, part.notes, part.belongings),
    );
    exported += part.saves.length;
  }
  const overlong = games.length - fitting.length;
  const unopened = entries.length - exported - overlong;
  const sentences = (): (string | false)[] => [
    files > 1 && say.exportedInParts({ games: exported, files }),
    files <= 1 && (exported > 0 || !hasAny(belongings)) && say.exported({ games: exported }),
    !!belongings.daily && say.exportedDaily(),
    !!belongings.board && say.exportedBoard(),
    unopened > 0 && say.leftUnopened({ records: unopened }),
    overlong > 0 && say.leftOverlong({ games: overlong }),
  ];
  return { text: () => joined(...sentences()), note: trouble && say.leftUnread };
}

interface Part {
  saves: BlobPart[];
  notes: Note[];
  belongings?: Belongings;
  length: number;
}

/** Each game is written and encoded as it comes, as doing thousands at once would freeze the page. */
async function* inParts(games: GameEntry[], belongings: Belongings): AsyncGenerator<Part> {
  let part: Part = {
    saves: [],
    notes: [],
    belongings,
    length: hasAny(belongings) ? JSON.stringify(belongings).length : 0,
  };
  for (let start = 0; start < games.length; start += GAMES_A_BATCH) {
    const batch = games.slice(start, start + GAMES_A_BATCH);
    const opened = batch.map(async (game) => ({ sound: await saveIfSound(game), note: noteOf(game) }));
    for (const { sound, note } of await Promise.all(opened)) {
      if (!sound) continue;
      const save = writeSave(sound);
      const length = save.length + JSON.stringify(note).length + ",,\n".length;
      if (part.length + length > PART_LENGTH && part.length > 0) {
        yield part;
        part = { saves: [], notes: [], length: 0 };
      }
      part.saves.push(new TextEncoder().encode(save));
      part.notes.push(note);
      part.length += length;
    }
  }
  if (part.length > 0) yield part;
}

function noteOf({ playedAt, imported, seat, isOnTable, summary }: GameEntry): Note {
  return { playedAt, imported, seat, isOnTable: (isOnTable && !summary.over) || undefined };
}

/** Downloads a record that cannot be opened, shaped like a save, so that a newer Sixfold or an editor can open it. */
export async function downloadRaw(key: GameKey): Promise<undefined> {
  const [row, moves] = await fetchGame(key);
  const raw = typeof row?.header === "object" ? { ...row.header, moves } : { ...row, moves };
  download("sixfold-unopened.json", JSON.stringify(raw));
}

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

/** What a backup holds besides games: the daily scores and the typed class board, unless they are empty. */
export function ownBelongings(): Belongings<StoredBoard, Daily> {
  const [daily, board] = [ownDaily.value, ownBoard.value];
  return { ...(!isDailyEmpty(daily) && { daily }), ...(!isBoardEmpty(board) && { board }) };
}

export function hasAny({ daily, board }: Belongings): boolean {
  return Boolean(daily || board);
}

export function useHasBelongings(): boolean {
  useWatched(ownDaily);
  useWatched(ownBoard);
  return hasAny(ownBelongings());
}

/** Adds to what is here, and replaces none of it. Gives whether all of it is stored. */
function restoreBelongings({ daily, board }: Belongings<StoredBoard, Daily>): boolean {
  if (daily) ownDaily.change((kept) => mergeDaily(kept, daily));
  if (board) ownBoard.change((kept) => mergeBoards(kept, board));
  return (!daily || ownDaily.isKept) && (!board || ownBoard.isKept);
}

export function forgetBelongings(): void {
  ownDaily.clear();
  ownBoard.clear();
}
