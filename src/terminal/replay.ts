import { stat } from "node:fs/promises";
import { attempt, Refusal } from "../core/refusal.ts";
import { CsvGames, csvHead } from "../table/csv.ts";
import { eachSave } from "../table/read-save.ts";
import { replay } from "../table/replay.ts";
import type { Save } from "../table/save.ts";
import { causeOf, readSaveFile } from "./files.ts";
import type { ReplayFlags } from "./flags.ts";
import { terminalGame } from "./games/index.ts";
import { saveHeading } from "./headings.ts";
import { print, printJson, spaced, write } from "./output.ts";
import { transcript } from "./transcript.ts";

/** What the files hold, once all of it is known to be sound. */
interface Saves {
  total: number;
  /** More than one file, or an export of all games. */
  isList: boolean;
  each(): AsyncGenerator<Save>;
}

/** `sixfold replay`. Nothing is printed until every file has passed. */
export async function replayFiles(paths: string[], flags: ReplayFlags): Promise<void> {
  const saves = await checkFiles(paths);
  if (flags.json) await printReports(saves);
  else if (flags.csv) await printCsv(saves);
  else await printTexts(saves, flags.review ? reviewOf : transcriptOf);
}

/** Files are read again for printing, so that only one is held at a time. A pipe cannot be. */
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
  for await (const save of each()) if (!(await write(await games.linesOf(save)))) return;
}

async function printTexts(
  { total, isList, each }: Saves,
  tell: (save: Save) => Promise<Iterable<string>>,
): Promise<void> {
  if (total === 0) await print(["The export holds no games."]);
  let index = 0;
  for await (const save of each()) {
    if (isList && !(await write(`${index > 0 ? "\n" : ""}${saveHeading(save, index++, total)}\n`))) return;
    await print(await tell(save));
  }
}

async function transcriptOf(save: Save): Promise<Iterable<string>> {
  return transcript(save, (await terminalGame(save.game).plain(save.setup)).plain);
}

async function reviewOf(save: Save): Promise<string[]> {
  const coach = await terminalGame(save.game).review?.();
  return coach ? spaced(coach.review(save)) : ["This game has no review."];
}
