import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { npm, ROOT, readJson } from "../scripts/run.mjs";
import { loadApp, start, WINDOWS, write } from "./serve-helpers.ts";

/** Installs can take long where npm's cache is cold. */
export const INSTALL_TIMEOUT = 600_000;

const EXPORTS = [
  "DiceRoller",
  "Die",
  "Player",
  "Race",
  "Refusal",
  "UniqueSix",
  "advice",
  "choose",
  "odds",
  "scriptedChance",
  "secureChance",
  "seededChance",
];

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

/** Installs what `spec` gives into a project and globally, and tests both. `more` adds tests of the project. */
export function installsFrom(folder, spec, more = () => {}) {
  describe("in a project", () => {
    const project = join(folder, "project");
    beforeAll(() => {
      write(project, { "package.json": '{ "private": true, "type": "module" }' });
      outputOf(project, npm("install", spec()));
    }, INSTALL_TIMEOUT);
    commandWorks(join(project, "node_modules", ".bin", "sixfold"), folder);
    libraryWorks(project);
    more(project);
  });

  describe("with -g", () => {
    const prefix = join(folder, "global");
    beforeAll(() => void outputOf(folder, npm("install", "-g", "--prefix", prefix, spec())), INSTALL_TIMEOUT);
    commandWorks(join(prefix, WINDOWS ? "" : "bin", "sixfold"), folder);
  });
}

function commandWorks(bin, cwd) {
  const sixfold = (...args) => (WINDOWS ? ["cmd.exe", "/d", "/c", `${bin}.cmd`, ...args] : [bin, ...args]);

  test("the command plays in the terminal", () => {
    expect(JSON.parse(outputOf(cwd, sixfold(...EIGHT_ROLLS)))).toMatchObject({ winner: 0, totalRolls: 8 });
    expect(outputOf(cwd, sixfold("--version"))).toContain(readJson("package.json").version);
  });

  test("the command serves the app", async () => {
    const server = start(sixfold("--port", "0", "--no-open"), { cwd, env: ENV });
    expect(await loadApp(await server.address())).toContainEqual(expect.stringMatching(/\.js$/));
  });
}

function libraryWorks(project) {
  const installed = join(project, "node_modules", "sixfold");

  test("it holds the build, and no sources, tests or build tools", () => {
    expect(["LICENSE", "README.md", "dist", "package.json"]).toEqual(
      expect.arrayContaining(readdirSync(installed)),
    );
    const files = readdirSync(join(installed, "dist"), { recursive: true });
    expect(files.filter((file) => /\.test\.|^\./.test(file))).toEqual([]);
    expect(readdirSync(dirname(installed))).not.toContain("vite");
  });

  test("the library has its exports and no more", () => {
    const code = `
      import * as sixfold from "sixfold";
      const rolls = new sixfold.Player(sixfold.scriptedChance([1, 4, 3, 1, 5, 6, 3, 2])).play();
      const inside = await import("sixfold/dist/cli.js").catch((error) => error.code);
      console.log(JSON.stringify([Object.keys(sixfold), rolls, inside]));`;
    const output = outputOf(project, [process.execPath, "--input-type=module", "--eval", code]);
    expect(JSON.parse(output)).toEqual([EXPORTS, 8, "ERR_PACKAGE_PATH_NOT_EXPORTED"]);
  });
}
