/** `npm start` and the setup behind it, in one fresh copy of the checkout. */
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { findProgram, optionalProgram } from "../scripts/programs.mjs";
import { npm } from "../scripts/run.mjs";
import { EIGHT_ROLLS, ENV, INSTALL_TIMEOUT, outputOf, run, workshop } from "./package-helpers.ts";
import { loadApp, ONLY_THE_HINT, start, WINDOWS } from "./serve-helpers.ts";

describe("in a fresh clone", () => {
  const { folder, source } = workshop();
  const npmStart = (...args) => npm("start", "--silent", "--", ...args);
  const setup = () => run(source, [process.execPath, "scripts/setup.mjs"]);
  const read = (path) => readFileSync(join(source, path), "utf8");
  const lockfile = read("package-lock.json");
  let first: ReturnType<typeof run>;
  beforeAll(() => {
    first = run(source, npmStart(...EIGHT_ROLLS), { NODE_ENV: "production" });
  }, INSTALL_TIMEOUT);

  test("npm start installs and builds, even for production, and prints only the result", () => {
    expect(first).toMatchObject({ status: 0, stderr: expect.stringMatching(/Installing.*Building/s) });
    expect(JSON.parse(first.stdout).totalRolls).toBe(8);
    expect(read("package-lock.json")).toBe(lockfile);
  });

  test("the next time, there is nothing to set up", () => {
    expect(setup()).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });

  test("a relative path means the folder that the user is in", () => {
    outputOf(join(source, "src"), npmStart(...EIGHT_ROLLS, "--save", "../../game.json"));
    expect(existsSync(join(folder, "game.json"))).toBe(true);
  });

  test("the same command needs no npm in front, and so no -- that PowerShell would drop", () => {
    const stdout = outputOf(source, [process.execPath, "scripts/start.mjs", ...EIGHT_ROLLS]);
    expect(JSON.parse(stdout).totalRolls).toBe(8);
  });

  test("the exit status is the command's", () => {
    expect(run(source, npmStart("dice-roller", "--dice", "9"))).toMatchObject({ status: 2, stdout: "" });
  });

  test.skipIf(WINDOWS).each([
    ["Ctrl-C", (server) => server.signalGroup("SIGINT")],
    ["SIGTERM to npm alone", (server) => server.child.kill("SIGTERM")],
  ])("it serves the app until %s", async (_, stop) => {
    const server = start(npmStart("--port", "0", "--no-open"), { cwd: source, env: ENV });
    const address = await server.address();
    expect(await loadApp(address)).not.toEqual([]);
    stop(server);
    expect((await server.ended).stderr).toMatch(ONLY_THE_HINT);
    await expect(fetch(address)).rejects.toThrow();
  });

  test("a missing dependency, a missing part of the build and a leftover are all put right", () => {
    const gone = ["node_modules/hono", "dist/web/index.html"].map((path) => join(source, path));
    for (const path of gone) rmSync(path, { recursive: true });
    writeFileSync(join(source, "dist/leftover.js"), "");
    expect(setup().status).toBe(0);
    expect([...gone, join(source, "dist/leftover.js")].map(existsSync)).toEqual([true, true, false]);
  });

  test("the native parts that an install under another Node left out are installed", () => {
    const binaries = () =>
      readdirSync(join(source, "node_modules/@rolldown")).filter((name) => /^binding/.test(name));
    const before = binaries();
    for (const name of before) rmSync(join(source, "node_modules/@rolldown", name), { recursive: true });
    expect(setup()).toMatchObject({ status: 0, stderr: expect.stringContaining("Installing") });
    expect(binaries()).toEqual(before);
  });

  const setupUnder = (version) => {
    const code = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    return run(source, [process.execPath, `--import=data:text/javascript,${code}`, "scripts/setup.mjs"]);
  };

  test.each(["18.20.8", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])(
    "Node %s is told which is needed",
    (version) => {
      const message = `Sixfold needs Node 22.12 or later, or 20.19 or a later 20. This is Node ${version}.`;
      expect(setupUnder(version)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    },
  );

  test.each(["20.19.0", "22.12.0", "24.0.0"])("Node %s will do", (version) => {
    expect(setupUnder(version)).toMatchObject({ status: 0, stderr: "" });
  });

  test("a change is built, and one that fails to build leaves the last build in place", () => {
    appendFileSync(join(source, "src/index.ts"), "export const good = 1;\n");
    expect(setup().status).toBe(0);
    const good = read("dist/index.js");
    expect(good).toContain("good = 1");

    appendFileSync(join(source, "src/index.ts"), "export const bad: string = 1;\n");
    expect(setup()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("src/index.ts") });
    expect(read("dist/index.js")).toBe(good);
  });
});

describe("an optional program", () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  test("is found by the first name or path that works", () => {
    expect(findProgram(["no-such-program", process.execPath])).toBe(process.execPath);
    expect(findProgram(["node"])).toMatch(/[\\/]node(\.exe)?$/);
  });

  test("that is missing gives a notice, or an error where no skip is allowed", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    vi.stubEnv("SIXFOLD_NO_SKIP", "");
    expect(optionalProgram("Nothing", ["no-such-program"])).toBeUndefined();
    expect(warn).toHaveBeenCalledWith(expect.stringMatching(/Nothing is not installed.*skipped/));
    vi.stubEnv("SIXFOLD_NO_SKIP", "1");
    expect(() => optionalProgram("Nothing", ["no-such-program"])).toThrow("Nothing is not installed");
  });
});
