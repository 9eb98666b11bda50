/** Runs other programs in the same way on Linux, macOS and Windows. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));

export function readJson(...path) {
  return JSON.parse(readFileSync(join(ROOT, ...path), "utf8"));
}

/** The command line for npm. Windows can start its `npm.cmd` only through the shell. */
export function npm(...args) {
  const script = process.env.npm_execpath ?? "";
  if (basename(script) === "npm-cli.js") return [process.execPath, script, ...args];
  return process.platform === "win32" ? ["cmd.exe", "/d", "/c", "npm", ...args] : ["npm", ...args];
}

/** The command line for the one command of an installed package. */
export function tool(name, ...args) {
  const { bin } = readJson("node_modules", name, "package.json");
  const script = typeof bin === "string" ? bin : Object.values(bin)[0];
  return [process.execPath, join(ROOT, "node_modules", name, script), ...args];
}

/** Tells whether the command succeeded. Its output goes to standard error, which keeps results clean. */
export function succeeds([program, ...args], { cwd = ROOT, env = {}, stdio = ["ignore", 2, 2] } = {}) {
  const { status, signal } = spawnSync(program, args, { cwd, env: { ...process.env, ...env }, stdio });
  if (signal === "SIGINT") process.exit(130);
  return status === 0;
}

let scratch;

/** An empty folder that lasts as long as this process. */
export function scratchFolder() {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), "sixfold-"));
    process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratch, "in-"));
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
