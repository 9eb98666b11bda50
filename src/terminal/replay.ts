/** `sixfold replay`: checks save files, and prints their games. */
import { stat } from "node:fs/promises";
import { styleText } from "node:util";
import { inSentence } from "../core/names.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { definitionOf } from "../games/index.ts";
import { grouped, listed } from "../i18n/formats.ts";
import { CsvGames, csvHead } from "../table/csv.ts";
import { eachSave } from "../table/read-save.ts";
import { replay } from "../table/replay.ts";
import type { Save } from "../table/save.ts";
import type { ReplayFlags } from "./flags.ts";
import { terminalGame } from "./games/index.ts";
import { print, printJson, spaced, write } from "./output.ts";
import { transcript } from "./play.ts";
import { causeOf, readSaveFile } from "./save-file.ts";

/** What the files hold, once all of it has been checked. */
interface Saves {
  total: number;
  /** More than one file, or an export of all games. */
  isList: boolean;
  each(): AsyncGenerator<Save>;
}

/** Nothing is printed until every file has passed. */
export async function replayFiles(paths: string[], flags: ReplayFlags): Promise<void> {
  const saves = await checkFiles(paths);
  if (flags.json) await printReports(saves);
  else if (flags.csv) await printCsv(saves);
  else await printTexts(saves, flags.review ? reviewOf : transcriptOf);
}

/** Files are read again for printing, so that only one is held at a time. A pipe cannot be read twice, so it is held. */
async function checkFiles(paths: string[]): Promise<Saves> {
  const held = new Map<number, Save[]>();
  let total = 0;
  let isList = paths.length > 1;
  for (const [index, path] of paths.entries()) {
    const file = await read(path);
    const result = attempt(() => (Array.isArray(file) ? eachSave(file, check) : check(file)));
    if (result instanceof Refusal) throw cannotReplay(path, result);
    const saves = [file].flat();
    total += saves.length;
    isList ||= Array.isArray(file);
    if (paths.length === 1 || !(await stat(path)).isFile()) held.set(index, saves);
  }
  async function* each(): AsyncGenerator<Save> {
    for (const [index, path] of paths.entries()) yield* held.get(index) ?? [await read(path)].flat();
  }
  return { total, isList, each };
}

function check(save: Save): void {
  replay(save);
}

function read(path: string): Promise<Save | Save[]> {
  return readSaveFile(path).catch((error) => Promise.reject(cannotReplay(path, error)));
}

function cannotReplay(path: string, error: unknown): Refusal {
  return new Refusal("bad-save", `Cannot replay ${path}. ${causeOf(error)}`);
}

async function printReports({ total, isList, each }: Saves): Promise<void> {
  let opening = "[";
  for await (const save of each()) {
    const report = replay(save).report();
    if (!isList) return printJson(report);
    if (!(await write(opening + JSON.stringify(report)))) return;
    opening = ",";
  }
  await write(total === 0 ? "[]\n" : "]\n");
}

async function printCsv({ each }: Saves): Promise<void> {
  const games = new CsvGames();
  await write(csvHead());
  for await (const save of each()) if (!(await write(games.linesOf(save)))) return;
}

async function printTexts(
  { total, isList, each }: Saves,
  tell: (save: Save) => Iterable<string>,
): Promise<void> {
  if (total === 0) await print(["The export holds no games."]);
  let index = 0;
  for await (const save of each()) {
    if (isList && !(await write(`${index > 0 ? "\n" : ""}${saveHeading(save, index++, total)}\n`))) return;
    await print(tell(save));
  }
}

function transcriptOf(save: Save): Iterable<string> {
  return transcript(save, terminalGame(save.game));
}

function reviewOf(save: Save): string[] {
  return spaced(terminalGame(save.game).review?.(save) ?? [["This game has no review."]]);
}

/** What stands above each of several saves: names and local time at a terminal, and a fixed form in a pipe. */
function saveHeading({ game, setup, startedAt }: Save, index: number, total: number): string {
  const place = `Save ${grouped(index + 1)} of ${grouped(total)}`;
  if (!process.stdout.isTTY) return `== ${place}: ${game}, ${startedAt} ==`;
  const names = setup.players.map(({ name }) => inSentence(name));
  const what = styleText("bold", `${definitionOf(game).forms[0].title()}: ${listed(names, "and")}`);
  return `== ${what} ==\n${styleText("dim", `${place}, begun ${localTime(startedAt)}`)}`;
}

function localTime(timestamp: string): string {
  const time = new Date(timestamp);
  // A save may spell its offset in a way that Date does not know, such as "+01".
  if (Number.isNaN(time.getTime())) return timestamp;
  return time.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
