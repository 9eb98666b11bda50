/** Puts saves, spreadsheets and this device's own games on the board that needs no server. */
import { gameOfSave } from "../../../classroom/saves.ts";
import { isSolo } from "../../../classroom/solo.ts";
import { MOST_CHARACTERS, MOST_RESULTS } from "../../../classroom/typed.ts";
import { explain, Refusal } from "../../../core/refusal.ts";
import { quote } from "../../../core/text.ts";
import * as say from "../../../messages/compiled/class-board.ts";
import * as why from "../../../messages/compiled/class-refusals.ts";
import { checkFileSize, decodeText, readSaves } from "../../../table/read-save.ts";
import type { Save } from "../../../table/save.ts";
import { isGame, ownSeats } from "../../storage/archive/entry.ts";
import { openGame, wholeListing } from "../../storage/archive/list.ts";
import { type KeptGame, ownBoard } from "../../storage/board.ts";

/** What came of it, to be worded when it is shown. */
export type Report = (() => string)[];

const SPREADSHEET = /\.(?:csv|tsv|txt)$/i;

/** Each file counts by itself, so that one pupil's bad file does not hold up the others. */
export async function addFiles(files: readonly File[]): Promise<Report> {
  const games: (KeptGame | undefined)[][] = [];
  const problems: Report = [];
  for (const file of files) {
    try {
      checkFileSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      const text = SPREADSHEET.test(file.name) ? textOf(bytes) : "";
      // An empty file goes to the reader of saves, which says that it is empty.
      if (/^\s*[^\s{]/.test(text)) addText(text);
      else games.push([readSaves(bytes)].flat().map(gameOfSave));
    } catch (error) {
      const cause = (): string => (error instanceof Refusal ? explain(error) : say.unreadable());
      problems.push(() => say.badFile({ file: quote(file.name), cause: cause() }));
    }
  }
  return [...(games.length > 0 ? addGames(games.flat()) : []), ...problems];
}

export async function addOwnGames(): Promise<Report> {
  const { entries, trouble } = await wholeListing();
  const own = entries
    .filter(isGame)
    .filter((game) => isSolo(game.header) && ownSeats(game).length > 0 && game.summary.winner !== null);
  const opened = await Promise.allSettled(
    own.reverse().map(async ({ key }): Promise<Save> => (await openGame(key)).save()),
  );
  const games = opened.map((each) => (each.status === "fulfilled" ? gameOfSave(each.value) : undefined));
  if (games.length > 0) return addGames(games);
  return [trouble ? say.historyUnreadable : say.noOwnGames];
}

/** Excel on Windows saves CSV in the system's code page, of which the western one is the likeliest. */
function textOf(bytes: Uint8Array): string {
  try {
    return decodeText(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function addText(added: string): void {
  const text = [ownBoard.value.text.trimEnd(), added.replace(/\r\n?/g, "\n")].filter(Boolean).join("\n");
  if (text.length > MOST_CHARACTERS)
    throw new Refusal("too-large", why.textTooLong({ limit: MOST_CHARACTERS }));
  ownBoard.change(() => ({ text }));
}

/** A gap in the list is a save that does not count. */
function addGames(offered: readonly (KeptGame | undefined)[]): Report {
  const before = ownBoard.value.games;
  const fit = offered.filter((game) => game !== undefined);
  const all = [...new Map([...before, ...fit].map((game) => [game.id, game])).values()];
  const games = all.slice(0, MOST_RESULTS);
  ownBoard.change(() => ({ games }));
  const told = [
    [games.length - before.length, say.addedGames],
    [before.length + fit.length - all.length, say.knownGames],
    [offered.length - fit.length, say.unfitGames],
    [all.length - games.length, say.gamesPastLimit],
  ] as const;
  return told.flatMap(([count, message]) => (count > 0 ? [() => message({ games: count })] : []));
}
