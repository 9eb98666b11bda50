/** Save files on the disk: reading one, and writing one so that no game and no other file is lost. */

import { constants, createReadStream, type Stats } from "node:fs";
import { access, lstat, open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { Refusal } from "../core/refusal.ts";
import { checkFileSize, MAX_FILE_BYTES, readSaves } from "../table/read-save.ts";
import { newId, type Save } from "../table/save.ts";
import { writeSave } from "../table/write-save.ts";
import { aside } from "./output.ts";

const ONLY_SAVES = "--save replaces only an earlier save of one match or race.";
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const PERMISSION_BITS = 0o777;
const PRIVATE = 0o600;

/** Where a save will go, and the earlier save that is there, if any. */
interface Target {
  path: string;
  earlier?: Stats;
}

/** The file that --save names. It is written whole or not at all, and replaces nothing but a save. */
export class SaveFile {
  readonly name: string;
  readonly #target: Target;

  private constructor(name: string, target: Target) {
    this.name = name;
    this.#target = target;
  }

  /** Checks before play that the file can be written. Gives nothing if --save was not given. */
  static async claim(name: string | undefined): Promise<SaveFile | undefined> {
    if (name === undefined) return undefined;
    if (name.trim() === "" || name.startsWith("-")) {
      throw new Refusal(
        "bad-save",
        '--save needs the name of a file. Put "./" before one that begins with "-".',
      );
    }
    try {
      const target = await targetOf(name);
      await withDraft(target, "", async () => {});
      return new SaveFile(name, target);
    } catch (error) {
      throw new Refusal("bad-save", `Cannot save to ${name}. ${causeOf(error)}`);
    }
  }

  async write(save: Save): Promise<void> {
    const text = writeSave(save);
    try {
      // A match can last an evening, and another file may have taken the name since.
      const target = await targetOf(this.name, this.#target.earlier);
      await withDraft(target, text, (draft) => rename(draft, target.path));
    } catch (error) {
      throw new Error(`Cannot save to ${this.name}. ${causeOf(error)} ${await rescue(save.id, text)}`);
    }
  }

  /** Tells a person where the save went. It comes last, or the game's lines would push it out of sight. */
  announce(): void {
    aside(`The game is saved in ${resolve(this.name)}`);
  }
}

/** `checked` is a file already known to be a save, which need not be read again. */
async function targetOf(name: string, checked?: Stats): Promise<Target> {
  if (name.endsWith("/") || name.endsWith(sep)) throw new Error("It names a folder, not a file.");
  const earlier = await stat(name).catch(unlessMissing);
  if (!earlier) {
    if (await lstat(name).catch(unlessMissing))
      throw new Error("It is a link to a file that does not exist.");
    return { path: resolve(name) };
  }

  if (!earlier.isFile())
    throw new Error(`It is ${earlier.isDirectory() ? "a folder" : "not an ordinary file"}.`);
  await access(name, constants.W_OK);
  if (earlier.ino !== checked?.ino || earlier.ctimeMs !== checked.ctimeMs) await checkIsSave(name);
  // Writing to the real path keeps a link a link.
  return { path: await realpath(name), earlier };
}

async function checkIsSave(name: string): Promise<void> {
  const found = await readSaveFile(name).catch((error) => {
    throw new Error(`It exists, and ${ONLY_SAVES} ${causeOf(error)}`);
  });
  if (Array.isArray(found)) throw new Error(`It is an export of all games, and ${ONLY_SAVES}`);
}

/** Puts `text` on the disk beside the target, where a rename is atomic, and leaves nothing behind. */
async function withDraft(
  { path, earlier }: Target,
  text: string,
  use: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = join(dirname(path), `.sixfold-${newId()}.tmp`);
  try {
    await writeNew(draft, text, earlier?.mode);
    await use(draft);
  } finally {
    await rm(draft, { force: true });
  }
}

async function writeNew(path: string, text: string, mode?: number): Promise<void> {
  const file = await open(path, "wx", mode && mode & PERMISSION_BITS);
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Writes a save to the temporary folder when its own place has failed, and says where it is. */
async function rescue(id: string, text: string): Promise<string> {
  const path = join(tmpdir(), `sixfold-${id}.json`);
  try {
    await writeNew(path, text, PRIVATE);
    return `The game is saved in ${path} instead.`;
  } catch {
    await rm(path, { force: true }).catch(() => {});
    return "The temporary folder could not take the game either.";
  }
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}

export async function readSaveFile(path: string): Promise<Save | Save[]> {
  const stats = await stat(path);
  checkFileSize(stats.size);
  // A pipe has no size, so it is read to one byte past the limit at most.
  const bytes = stats.isFile() ? readFile(path) : buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  return readSaves(await bytes);
}

/** Why a file could not be read or written, as a sentence. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  // Node's own message would name the system call and the temporary file too.
  const [, cause] = getSystemErrorMap().get(errno) ?? [];
  return cause ? `The system says: ${cause}.` : message;
}

/**
 * Holds back Ctrl-C, SIGTERM and SIGHUP while `work` runs, so that a game can still be saved.
 * A signal aborts `stop`, with its name as the reason, and ends the process once `work` is done.
 */
export async function holdingSignals(stop: AbortController, work: () => Promise<void>): Promise<void> {
  const abort = (signal: NodeJS.Signals): void => stop.abort(signal);
  for (const signal of SIGNALS) process.on(signal, abort);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
  // Ending by the signal itself tells a shell script to stop too.
  if (SIGNALS.includes(stop.signal.reason)) process.kill(process.pid, stop.signal.reason);
}
