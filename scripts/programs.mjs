/** Finds the programs, other than npm packages, that tests use. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

const WINDOWS = process.platform === "win32";

/** The path of the first that works among `candidates`, each a command's name or a full path. */
export function findProgram(candidates, works = tellsItsVersion) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = (name) => folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name));
  return candidates.flatMap((name) => (isAbsolute(name) ? [name] : onPath(name))).find(works);
}

/** As `findProgram`, for tests that are skipped without it. SIXFOLD_NO_SKIP=1 makes that an error. */
export function optionalProgram(title, candidates, works) {
  const path = findProgram(candidates, works);
  if (path) return path;
  if (process.env.SIXFOLD_NO_SKIP === "1") {
    throw new Error(`${title} is not installed, and SIXFOLD_NO_SKIP allows no test to be skipped.`);
  }
  console.warn(`${title} is not installed, so the tests that need it are skipped.`);
  return undefined;
}

/** Ubuntu has stubs that only say how to install a browser. On Windows, asking one would open a window. */
function tellsItsVersion(path) {
  return existsSync(path) && (WINDOWS || spawnSync(path, ["--version"], { timeout: 30_000 }).status === 0);
}
