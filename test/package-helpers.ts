import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, expect } from "vitest";
import { ROOT } from "../scripts/run.mjs";

/** Installs can take long where npm's cache is cold. */
export const INSTALL_TIMEOUT = 600_000;

export const EIGHT_ROLLS = ["unique-six", "--faces", "1,4,3,1,5,6,3,2", "--json"];

/** Without the settings of a test run or a git hook, and with npm using its cache where it can. */
export const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|NODE_ENV$)/.test(name))),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/**
 * A folder for one test file. It holds `source`, a copy of the checkout as a fresh clone would be,
 * so that these tests never touch the dist/ that others are using.
 */
export function workshop() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "sixfold package ")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const source = join(folder, "source");
  const made = /(^|[\\/])(\.git|node_modules|dist|test-results)$/;
  cpSync(ROOT, source, { recursive: true, filter: (path) => !made.test(relative(ROOT, path)) });
  return { folder, source };
}

export function run(cwd, [program, ...args], env = {}) {
  return spawnSync(program, args, {
    cwd,
    env: { ...ENV, ...env },
    encoding: "utf8",
    timeout: INSTALL_TIMEOUT,
  });
}

/** The standard output of a command that must succeed. */
export function outputOf(cwd, command, env = {}) {
  const { status, stdout, stderr, error } = run(cwd, command, env);
  expect(status, `${command.join(" ")}\n${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}
