/** The npm scripts and the packed file, all from one fresh copy of the checkout, which is built only twice. */
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { findProgram, optionalProgram } from "../scripts/programs.mjs";
import { npm, readJson, tool } from "../scripts/run.mjs";
import {
  EIGHT_ROLLS,
  ENV,
  INSTALL_TIMEOUT,
  installsFrom,
  outputOf,
  run,
  workshop,
} from "./package-helpers.ts";
import { loadApp, ONLY_THE_HINT, start, WINDOWS, write } from "./serve-helpers.ts";

const TYPED_USE = `
  import { choose, DiceRoller, type DiceRollerView, Die, type Face, Player, Race, seededChance, UniqueSix } from "sixfold";
  export const face: Face = new Die().roll();
  export const rolls: number = new Player(seededChance("six")).play();
  export const view: DiceRollerView = new DiceRoller({ dice: 2 }).view();
  const [match, solo, race] = [new DiceRoller(), new UniqueSix(), new Race()];
  match.apply(match.decide(choose(match.view(), "easy")));
  solo.apply(solo.decide(choose(solo.view(), "good")));
  race.apply(race.decide(choose(race.view(), "perfect")));
  // @ts-expect-error There is no such level.
  choose(view, "hard");
  // @ts-expect-error A face is a number, which tsc knows only if the types have arrived.
  export const text: string = new Die().roll();
`;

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

  test("npm run dev prints its address, serves the app from its sources, and passes /health on", async () => {
    const dev = start(npm("run", "dev", "--silent"), { cwd: source, env: { ...ENV, NO_COLOR: "1" } });
    const address = await dev.address();
    const textAt = async (path) => (await fetch(new URL(path, address))).text();
    expect(await textAt("/")).toContain("/@vite/client");
    expect(await textAt("/main.tsx")).toContain("app.tsx");
    // Vite would answer an unknown path with the page.
    const health = await fetch(new URL("/health", address));
    expect(health.status).toBe(200);
    expect(await health.text()).not.toContain("<html");
  });

  test("npm run bot gives the example's gain against each level, with an error bar", () => {
    const lines = outputOf(source, npm("run", "bot", "--silent"))
      .trimEnd()
      .split("\n");
    const rows = lines.map((line) => /^Against (\w+): (\S+) ± (\S+) bets a game$/.exec(line));
    expect(rows.map(([, level]) => level)).toEqual(["easy", "good", "perfect"]);
    const [easy, , perfect] = rows.map(([, , gain, error]) => ({ gain: Number(gain), error: Number(error) }));
    expect(perfect.error).toBeGreaterThan(0.01);
    expect(perfect.gain + perfect.error).toBeLessThan(Math.min(0, easy.gain - easy.error));
  });

  describe("from the file that npm pack writes", () => {
    beforeAll(() => void outputOf(source, npm("pack", "--pack-destination", folder)), INSTALL_TIMEOUT);
    installsFrom(folder, () => join(folder, `sixfold-${readJson("package.json").version}.tgz`), toolsTakeIt);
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

  const scripts = readdirSync(join(source, "scripts")).map((name) => `scripts/${name}`);
  const sources = ["src/cli.ts", "src/i18n/de.json", "src/web/index.html", "vite.config.ts", "tsconfig.json"];
  test.each([...scripts, ...sources, "dist/web/index.html"])(
    "a change to %s makes the build stale",
    async (path) => {
      const before = read(path);
      onTestFinished(() => writeFileSync(join(source, path), before));
      appendFileSync(join(source, path), "\n");
      // The build is stopped as the test ends, as soon as it has begun.
      const building = start([process.execPath, "scripts/setup.mjs"], {
        cwd: source,
        env: { ...ENV, TMPDIR: folder },
      });
      await building.printed("stderr", /Building/);
    },
  );

  test("once those changes are undone, there is nothing to set up", () => {
    expect(setup()).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });

  test("the native parts that an install under another Node left out are installed", () => {
    const binaries = () =>
      readdirSync(join(source, "node_modules/@rolldown")).filter((name) => /^binding/.test(name));
    const before = binaries();
    for (const name of before) rmSync(join(source, "node_modules/@rolldown", name), { recursive: true });
    expect(setup()).toMatchObject({ status: 0, stderr: expect.stringContaining("Installing") });
    expect(binaries()).toEqual(before);
  });

  test("a change is built, what is missing comes back, and a leftover goes", () => {
    const gone = ["node_modules/hono", "dist/web/index.html"].map((path) => join(source, path));
    for (const path of gone) rmSync(path, { recursive: true });
    writeFileSync(join(source, "dist/leftover.js"), "");
    appendFileSync(join(source, "src/index.ts"), "export const good = 1;\n");
    expect(setup().status).toBe(0);
    expect([...gone, join(source, "dist/leftover.js")].map(existsSync)).toEqual([true, true, false]);
    expect(read("dist/index.js")).toContain("good = 1");
  });

  test("a change that fails to build leaves the last build in place", () => {
    const good = read("dist/index.js");
    appendFileSync(join(source, "src/index.ts"), "export const bad: string = 1;\n");
    expect(setup()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("src/index.ts") });
    expect(read("dist/index.js")).toBe(good);
  });
});

/** Every way to install gives the same files, so one project is enough for these. */
function toolsTakeIt(project) {
  test.each(["nodenext", "preserve"])("its types need neither the DOM's nor Node's (module %s)", (module) => {
    const compilerOptions = { module, strict: true, noEmit: true, lib: ["es2022"], types: [] };
    write(project, {
      "use.ts": TYPED_USE,
      "tsconfig.json": JSON.stringify({ compilerOptions, files: ["use.ts"] }),
    });
    expect(outputOf(project, tool("typescript"))).toBe("");
  });

  test("in a bundler, the library loads the rules and their hash, and nothing else", async () => {
    write(project, { "all.js": 'export * from "sixfold";' });
    const loaded = [];
    await build({
      root: project,
      configFile: false,
      logLevel: "silent",
      plugins: [{ name: "note", transform: (_, id) => void loaded.push(id) }],
      build: { write: false, lib: { entry: "all.js", formats: ["es"] } },
    });
    const modules = loaded.filter((id) => !id.startsWith("\0")).map((id) => id.split("node_modules/").at(-1));
    expect(modules).toContain("sixfold/dist/core/die.js");
    const expected = /\/all\.js$|^sixfold\/dist\/(index\.js|core\/|games\/|i18n\/)|^@noble\/hashes\//;
    expect(modules.filter((module) => !expected.test(module))).toEqual([]);
  });
}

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
