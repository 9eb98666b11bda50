/** The package, installed outside the checkout in each way that people install it. */
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { optionalProgram } from "../scripts/programs.mjs";
import { npm, readJson, tool } from "../scripts/run.mjs";
import { EIGHT_ROLLS, ENV, INSTALL_TIMEOUT, outputOf, workshop } from "./package-helpers.ts";
import { loadApp, start, WINDOWS, write } from "./serve-helpers.ts";

const EXPORTS = [
  "DiceRoller",
  "Die",
  "Player",
  "Race",
  "Refusal",
  "UniqueSix",
  "advice",
  "odds",
  "scriptedChance",
  "secureChance",
  "seededChance",
];

const TYPED_USE = `
  import { DiceRoller, type DiceRollerView, Die, type Face, Player, seededChance } from "sixfold";
  export const face: Face = new Die().roll();
  export const rolls: number = new Player(seededChance("six")).play();
  export const view: DiceRollerView = new DiceRoller({ dice: 2 }).view();
  // @ts-expect-error A face is a number, which tsc knows only if the types have arrived.
  export const text: string = new Die().roll();
`;

const git = optionalProgram("Git", ["git"]);
const { folder, source } = workshop();

function packed() {
  const tarball = join(folder, `sixfold-${readJson("package.json").version}.tgz`);
  if (!existsSync(tarball)) outputOf(source, npm("pack", "--pack-destination", folder));
  return tarball;
}

function committed() {
  if (!existsSync(join(source, ".git"))) {
    const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
    for (const step of ["init", "add .", "commit --no-verify --message Sixfold"]) {
      outputOf(source, [git, ...settings.flatMap((setting) => ["-c", setting]), ...step.split(" ")]);
    }
  }
  return `git+${pathToFileURL(source)}`;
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
    const expected =
      /\/all\.js$|^sixfold\/dist\/(index\.js|library(-race)?\.js|core\/|games\/|messages\/)|^@noble\/hashes\//;
    expect(modules.filter((module) => !expected.test(module))).toEqual([]);
  });
}

for (const [origin, spec, possible] of [
  ["npm pack", packed, true],
  ["a git URL", committed, git],
]) {
  describe.runIf(possible)(`from ${origin}, in a project`, () => {
    const project = join(folder, `project from ${origin}`);
    beforeAll(() => {
      write(project, { "package.json": '{ "private": true, "type": "module" }' });
      outputOf(project, npm("install", spec()));
    }, INSTALL_TIMEOUT);
    commandWorks(join(project, "node_modules", ".bin", "sixfold"), folder);
    libraryWorks(project);
    if (spec === packed) toolsTakeIt(project);
  });

  describe.runIf(possible)(`from ${origin}, with -g`, () => {
    const prefix = join(folder, `global from ${origin}`);
    beforeAll(() => void outputOf(folder, npm("install", "-g", "--prefix", prefix, spec())), INSTALL_TIMEOUT);
    commandWorks(join(prefix, WINDOWS ? "" : "bin", "sixfold"), folder);
  });
}
