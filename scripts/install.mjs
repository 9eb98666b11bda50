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
  requireSupportedNode();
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
  const { packages } = readJson("package-lock.json");
  const isThere = (folder) => versionIn(folder) === packages[folder].version;
  return Object.keys(packages).every((folder) => {
    if (folder === "" || packages[folder].optional) return true;
    // An install under another Node may have left these out, or taken another processor's.
    const binaries = binariesOf(packages[folder], packages);
    return isThere(folder) && (binaries.length === 0 || binaries.some(isThere));
  });
}

/** The folders of a package's native parts for this system. Linux has one for each C library. */
function binariesOf({ optionalDependencies = {} }, packages) {
  return Object.keys(optionalDependencies)
    .map((name) => `node_modules/${name}`)
    .filter(
      (folder) =>
        packages[folder]?.os?.includes(process.platform) && packages[folder].cpu?.includes(process.arch),
    );
}

function versionIn(folder) {
  return existsSync(join(ROOT, folder, "package.json")) && readJson(folder, "package.json").version;
}

/** The build tools need these versions. Under any other, npm silently leaves out their native parts. */
function requireSupportedNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(
    `Sixfold needs Node 22.12 or later, or 20.19 or a later 20. This is Node ${process.versions.node}.\n` +
      "Install a newer one from https://nodejs.org, and run this again.",
  );
}
