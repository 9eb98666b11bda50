import { attempt, Refusal } from "../core/refusal.ts";
import { eachSave } from "../table/read-save.ts";
import { replay } from "../table/replay.ts";
import type { Save } from "../table/save.ts";
import { causeOf, readSaveFile } from "./files.ts";
import type { Plain } from "./game.ts";
import { terminalGame } from "./games/index.ts";
import { saveHeading } from "./headings.ts";
import { print, printJson } from "./output.ts";
import { transcript } from "./transcript.ts";

/** `sixfold replay`. Nothing is printed until the whole file has passed. */
export async function replayFile(path: string, { json }: { json?: boolean }): Promise<void> {
  const refuse = (error: unknown): never => {
    throw new Refusal("bad-save", `Cannot replay ${path}. ${causeOf(error)}`);
  };
  const saves = await readSaveFile(path).catch(refuse);
  const result = attempt(() => (Array.isArray(saves) ? eachSave(saves, reportOf) : reportOf(saves)));
  if (result instanceof Refusal) refuse(result);

  if (json) return printJson(result);
  const plains = new Map<string, Plain>();
  for (const { game } of [saves].flat()) {
    if (!plains.has(game)) plains.set(game, (await terminalGame(game).plain()).plain);
  }
  const tell = (save: Save): Iterable<string> => transcript(save, plains.get(save.game) as Plain);
  await print(Array.isArray(saves) ? transcripts(saves, tell) : tell(saves));
}

function reportOf(save: Save): object {
  return replay(save).report();
}

function* transcripts(saves: Save[], tell: (save: Save) => Iterable<string>): Generator<string> {
  if (saves.length === 0) yield "The export holds no games.";
  for (const [index, save] of saves.entries()) {
    if (index > 0) yield "";
    yield saveHeading(save, index, saves.length);
    yield* tell(save);
  }
}
