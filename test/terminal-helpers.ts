import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import * as pty from "@lydell/node-pty";
import { expect, onTestFinished, vi } from "vitest";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
export const WORKED_GAME = words("dice-roller --players Ann Bo --bet 10 --faces 2,5,3,3,5,4,1,4,1,2,5,6");
export const READY = words("dice-roller --players Ann Bo --money 100 --dice 1 --rolls 1");
export const RACE = words("unique-six --players Ann Bo");
export const KEYS = {
  enter: "\r",
  down: "\x1b[B",
  up: "\x1b[A",
  erase: "\x7f",
  // Node waits for what may follow one Escape, but takes three for the key at once.
  escape: "\x1b\x1b\x1b",
  ctrlC: "\x03",
  ctrlD: "\x04",
};

/** The test runner's own settings, such as CI and NO_COLOR, must not decide what the command shows. */
const ENV = { PATH: process.env.PATH, TERM: "xterm-256color" };
const PATIENCE = { timeout: 20_000, interval: 10 };

export function words(line) {
  return line.split(" ");
}

/** A folder that lasts as long as the test. Gives a function that names files in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "sixfold-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name = "") => join(folder, name);
}

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Runs the built command with no terminal. */
export function run(...args) {
  const options = { encoding: "utf8", env: ENV, maxBuffer: 2 ** 28, timeout: 50_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

export function start(...args) {
  const child = spawn(process.execPath, [CLI, ...args], { env: ENV });
  onTestFinished(() => void child.kill("SIGKILL"));
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve({ status, signal, stderr })),
  );
  return { child, ended };
}

export function expectRefusal(result, cause) {
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect(result.stderr).not.toContain("\x1b");
}

/** Runs the built command in a real pseudo-terminal. */
export function atTerminal(args, { env = {}, cols = 100 } = {}) {
  const child = pty.spawn(process.execPath, [CLI, ...args], {
    name: ENV.TERM,
    cols,
    rows: 40,
    env: { ...ENV, ...env },
  });
  onTestFinished(() => child.kill("SIGKILL"));
  let raw = "";
  let seen = 0;
  child.onData((data) => (raw += data));
  const ended = new Promise((resolve) =>
    child.onExit(({ exitCode, signal }) => resolve(signal ? `signal ${signal}` : exitCode)),
  );
  const text = () => stripVTControlCharacters(raw).replaceAll("\r", "");

  /** Waits for `wanted` to be shown after whatever was waited for last. */
  const sees = async (wanted) => {
    await vi.waitFor(() => expect(text().slice(seen)).toContain(wanted), PATIENCE);
    seen = text().indexOf(wanted, seen) + wanted.length;
  };
  const answers = async (prompt, keys = "") => {
    await sees(prompt);
    child.write(keys + KEYS.enter);
  };
  return { child, ended, text, raw: () => raw, sees, answers };
}

export async function roll(terminal, ...names) {
  for (const name of names) await terminal.answers(`● Roll for ${name}`);
}

export async function expectCleanEnd(terminal) {
  expect(await terminal.ended).toBe(0);
  expect(terminal.text()).not.toMatch(/Error|Warning|^\s+at /m);
  const raw = terminal.raw();
  expect(raw.lastIndexOf("\x1b[?25h"), "the cursor is shown").toBeGreaterThanOrEqual(
    raw.lastIndexOf("\x1b[?25l"),
  );
}
