/** Games on their way into and out of this browser. Each job gives a sentence, or refuses with one. */
import { Refusal } from "../../rules/refusal.ts";
import { count, grouped } from "../../rules/text.ts";
import { MAX_FILE_BYTES } from "../../table/read-save.ts";
import { writeHistory, writeSave } from "../../table/save.ts";
import { fetchGame } from "../storage/check.ts";
import type { GameKey } from "../storage/database.ts";
import { downloadSave } from "../storage/export.ts";
import { download } from "../ui/download.ts";
import { isGame } from "./entry.ts";
import type { ImportResult } from "./import-worker.ts";
import { openGame, wholeListing } from "./list.ts";
import type { Fate } from "./merge.ts";
import type { Report } from "./use-history.ts";
import { NO_RECORDS } from "./wording.ts";

const GAMES_A_BATCH = 100;
/** An export is split, so that no part is too large to import, even once an editor has made it UTF-16. */
const PART_LENGTH = MAX_FILE_BYTES / 2;

const FATES: Record<Fate, (games: number) => string> = {
  new: (games) => `Imported ${count(games, "game")}.`,
  longer: (games) => `Brought ${count(games, "game")} up to date.`,
  beside: (games) => `Kept ${count(games, "game")} beside another copy.`,
  known: (games) => `${count(games, "game was", "games were")} already here.`,
};

export async function importFiles(files: File[]): Promise<Report> {
  const worker = new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" });
  const result = await new Promise<ImportResult>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ problem: "A part of Sixfold did not load. Reload, and try again." });
    worker.postMessage(files);
  });
  worker.terminate();
  if ("problem" in result) throw new Refusal("bad-save", `${result.problem} Nothing was changed.`);

  const sentences = Object.entries(FATES).flatMap(([fate, tell]) => {
    const games = result.fates.filter((each) => each === fate).length;
    return games > 0 ? tell(games) : [];
  });
  return {
    text: sentences.join(" ") || "The export holds no games.",
    note: result.fates.some((fate) => fate !== "known") ? NO_RECORDS : undefined,
  };
}

export async function exportGame(key: GameKey): Promise<string> {
  downloadSave((await openGame(key)).save());
  return "";
}

/** A record that cannot be opened stays out, as it would make the whole file one that is refused. */
export async function exportAll(): Promise<string> {
  const { entries } = await wholeListing();
  const keys = entries.filter(isGame).map(({ key }) => key);
  const name = `sixfold-history-${new Date().toISOString().slice(0, 10)}`;
  let [exported, files] = [0, 0];
  for await (const part of inParts(keys)) {
    download(++files === 1 ? `${name}.json` : `${name}-part-${files}.json`, writeHistory(part));
    exported += part.length;
  }
  const leftOut = entries.length - exported;
  return [
    `Exported ${count(exported, "game")}${files > 1 ? `, in ${grouped(files)} files` : ""}.`,
    leftOut > 0 ? `Left out ${count(leftOut, "record")} that cannot be opened.` : "",
  ]
    .join(" ")
    .trim();
}

/** Each game is written out as it comes, as writing thousands at once would freeze the page. */
async function* inParts(keys: GameKey[]): AsyncGenerator<string[]> {
  let [part, length]: [string[], number] = [[], 0];
  for (let start = 0; start < keys.length; start += GAMES_A_BATCH) {
    for (const text of await Promise.all(keys.slice(start, start + GAMES_A_BATCH).map(textIfSound))) {
      if (!text) continue;
      if (length + text.length > PART_LENGTH && part.length > 0) {
        yield part;
        [part, length] = [[], 0];
      }
      part.push(text);
      length += text.length;
    }
  }
  if (part.length > 0) yield part;
}

async function textIfSound(key: GameKey): Promise<string | undefined> {
  try {
    return writeSave((await openGame(key)).save());
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Hands over a record as it is, shaped like a save, so that a newer Sixfold or an editor can open it. */
export async function downloadRaw(key: GameKey): Promise<string> {
  const [row, moves] = await fetchGame(key);
  const raw = typeof row?.header === "object" ? { ...row.header, moves } : { ...row, moves };
  download("sixfold-unopened.json", JSON.stringify(raw));
  return "";
}
