/** What SQLite does not check for itself about its files. */
import * as fs from "node:fs";
import { dirname } from "node:path";
import { Refusal } from "../../core/refusal.ts";

/** Table ids are invitations, so the files are for their owner alone. */
const PRIVATE = 0o600;

/** Makes the file if it is missing, and gives its real path, beside which SQLite keeps its log. */
export function prepareFile(file: string): string {
  fs.mkdirSync(dirname(file), { recursive: true });
  if (!fs.existsSync(file)) fs.writeFileSync(file, "", { flag: "a", mode: PRIVATE });
  if (!fs.statSync(file).isFile()) throw notOurs(file);
  // SQLite would open it read-only for good, and give the files beside it the same mode.
  fs.accessSync(file, fs.constants.R_OK | fs.constants.W_OK);
  const path = fs.realpathSync(file);
  for (const ending of ["-wal", "-shm", "-lock"]) {
    const stats = fs.statSync(path + ending, { throwIfNoEntry: false });
    if (stats && !(stats.mode & fs.constants.S_IWUSR)) fs.chmodSync(path + ending, stats.mode | PRIVATE);
  }
  return path;
}

/** Gives a check that these are still the same files. A write to a deleted one succeeds, and is lost. */
export function watchFiles(paths: string[]): () => void {
  const identity = (path: string): bigint | undefined =>
    fs.statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const known = paths.map(identity);
  return () => {
    const lost = paths.find((path, index) => identity(path) !== known[index]);
    if (lost) throw new Error(`${lost} was deleted or replaced. Restart the server`);
  };
}

export function notOurs(file: string): Refusal {
  return new Refusal("bad-setup", `${file} is not a Sixfold database. It is left as it is.`);
}
