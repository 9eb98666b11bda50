import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, npm, ROOT, readJson, succeeds } from "./run.mjs";

/**
 * An npm that runs us hands its settings down, and so may the user's shell: `npm install -g`,
 * `npm pack --dry-run` or NODE_ENV=production would each leave us without the build tools.
 */
const HERE_AND_WHOLE = [
  "--global=false",
  "--location=project",
  "--dry-run=false",
  "--package-lock=true",
  "--include=dev",
  "--include=optional",
];

/** Installs the versions in package-lock.json, unless they are there. */
export function install() {
  if (isInstalled()) return;
  console.error("Installing dependencies…");
  installIn(ROOT);
}

export function installIn(folder) {
  // Without --ignore-scripts, `prepare` would start this script again.
  const quietly = ["--ignore-scripts", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"];
  if (!succeeds(npm("install", "--prefix=.", ...HERE_AND_WHOLE, ...quietly), { cwd: folder })) {
    fail("The dependencies could not be installed. npm gives the cause above.");
  }
}

function isInstalled() {
  // npm writes this file last, so an install that was cut short has none.
  if (!existsSync(join(ROOT, "node_modules", ".package-lock.json"))) return false;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([folder, { version, optional }]) => folder === "" || optional || versionIn(folder) === version,
  );
}

function versionIn(folder) {
  return existsSync(join(ROOT, folder, "package.json")) && readJson(folder, "package.json").version;
}
