import { once } from "node:events";
import * as fs from "node:fs";
import { describe, expect, it } from "vitest";
import { MAX_FILE_BYTES } from "../src/table/read-save.ts";
import { MAX_GAMES } from "../src/table/simulation.ts";
import { writeHistory, writeSave } from "../src/table/write-save.ts";
import { expectRefusal, readJson, run, scratch, start, WORKED_GAME, words } from "./terminal-helpers.ts";

const LONG_MATCH = words("dice-roller --money 1000000 --bet 1 --games");

let workedSave: string | undefined;

/** A new folder with a save of the worked game, which is played only once. */
function saved() {
  const file = scratch();
  const path = file("game.json");
  if (workedSave) fs.writeFileSync(path, workedSave);
  else expect(run(...WORKED_GAME, "--save", path).status).toBe(0);
  workedSave = fs.readFileSync(path, "utf8");
  return { file, path, text: workedSave };
}

describe("replay", () => {
  it.each([
    "unique-six --seed a",
    "unique-six --players Ann Bo --seed a",
    "dice-roller --games 200 --seed a --dice 1 --rolls 1",
  ])("prints what %s did", (line) => {
    const path = scratch()("game.json");
    const played = run(...words(line), "--save", path);
    expect(played.status).toBe(0);
    expect(run("replay", path)).toEqual(played);
    expect(run("replay", path, "--json")).toEqual(run(...words(line), "--json"));
  });

  it("opens a save from a Windows editor", () => {
    const { path, text } = saved();
    fs.writeFileSync(path, `\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    expect(run("replay", path)).toEqual(run(...WORKED_GAME));
  });

  it("lists an export of all games, unfinished and forfeited ones too", () => {
    const { path } = saved();
    const whole = readJson(path);
    const begun = { ...whole, moves: whole.moves.slice(0, 2) };
    const quit = { n: 2, type: "quit", seat: 0 };
    const forfeited = {
      ...begun,
      setup: { ...whole.setup, mode: "computer" },
      moves: [...begun.moves, quit],
    };
    fs.writeFileSync(path, writeHistory([whole, begun, forfeited]));

    expect(JSON.parse(run("replay", path, "--json").stdout)).toMatchObject([
      { games: [{ totals: [19, 22] }], over: false },
      { games: [], over: false },
      { games: [{ winner: 1, forfeit: true }], over: true },
    ]);
    const { stdout } = run("replay", path);
    expect(stdout).toContain("The game is not finished.\n\n== Save 3 of 3: dice-roller");
    expect(stdout).toContain("Bo wins 10, as Ann quit. Ann has 90, Bo has 110.\nBo wins the match!");
  });

  it.each([
    ["cut off", (text) => text.slice(0, -30)],
    ["newer Sixfold", (text) => text.replace('"version":1', '"version":2')],
    ["Move 7 breaks the rules", (text) => text.replace("[5,6]", "[5,7]")],
    ["a move is missing or doubled", (text) => text.replace(/\{"n":2.*\n/, "")],
    ["the save's own seed", (text) => text.replace('"rolls":3', '"rolls":3,"seed":"a","round":1')],
    ["control character", (text) => text.replace("Ann", "\\u001b[2J")],
  ])("refuses a save by cause: %s", (cause, spoil) => {
    const { path, text } = saved();
    fs.writeFileSync(path, spoil(text));
    expectRefusal(run("replay", path), cause);
  });

  it("refuses what is missing, a folder or too large", () => {
    const { file, path } = saved();
    expectRefusal(run("replay", file("\x1b[2J")), "no such file");
    expectRefusal(run("replay", file()), "a directory");
    fs.truncateSync(path, MAX_FILE_BYTES + 1);
    expectRefusal(run("replay", path), "at most 128 MB");
  });

  it("has room for the longest match", () => {
    const path = scratch()("long.json");
    const games = 200;
    // The good computer holds on to its re-throw longest, and each throw before it needs a keep.
    const terms = "--dice 5 --rolls 5 --money 1000000 --bet 1 --house-rules rethrow --computer good good";
    run("dice-roller", ...terms.split(" "), "--seed", "long", "--games", String(games), "--save", path);
    const save = readJson(path);
    const moves = save.moves.map((move) => ({ ...move, n: move.n + 1_000_000 }));
    const longest = (writeSave({ ...save, moves }).length / games) * MAX_GAMES;
    expect(longest).toBeGreaterThan(85e6);
    expect(longest).toBeLessThan(MAX_FILE_BYTES * 0.75);
  });
});

describe("--save", () => {
  it("replaces an earlier save, keeps it private, and leaves no other file", () => {
    const { file, path } = saved();
    fs.chmodSync(path, 0o600);
    expect(run("unique-six", "--save", path).status).toBe(0);
    expect(readJson(path).game).toBe("unique-six");
    expect(fs.statSync(path).mode & 0o777).toBe(0o600);
    expect(fs.readdirSync(file())).toEqual(["game.json"]);
  });

  it("writes through a link to an earlier save", () => {
    const { file, path } = saved();
    fs.symlinkSync(path, file("link"));
    run("unique-six", "--save", file("link"));
    expect(fs.lstatSync(file("link")).isSymbolicLink()).toBe(true);
    expect(readJson(path).game).toBe("unique-six");
  });

  it.each([
    ["not a Sixfold save", () => "My thesis"],
    ["is empty", () => ""],
    ["cut off", (text) => text.slice(0, 200)],
    ["newer Sixfold", (text) => text.replace('"version":1', '"version":2')],
    ["export of all games", (text) => writeHistory([JSON.parse(text)])],
  ])("leaves another file alone: %s", (cause, make) => {
    const { path, text } = saved();
    fs.writeFileSync(path, make(text));
    expectRefusal(run("unique-six", "--save", path), cause);
    expect(fs.readFileSync(path, "utf8")).toBe(make(text));
  });

  it("refuses a place that cannot take a file", () => {
    const { file, path } = saved();
    fs.symlinkSync(file("gone"), file("link"));
    const saveTo = (target) => run("dice-roller", "--save", target);
    expectRefusal(saveTo(file()), "a folder");
    expectRefusal(saveTo(file("new/")), "a folder");
    expectRefusal(saveTo(file("gone/game.json")), "no such file or directory");
    expectRefusal(saveTo(`${path}/game.json`), "not a directory");
    expectRefusal(saveTo(file("link")), "a link to a file that does not exist");
    expectRefusal(saveTo("--json"), "needs the name of a file");
    expect(fs.readdirSync(file()).sort()).toEqual(["game.json", "link"]);
  });

  it("keeps the earlier save when the faces are wrong", () => {
    const { path, text } = saved();
    expectRefusal(run("dice-roller", "--faces", "1,2", "--save", path), "too few");
    expect(fs.readFileSync(path, "utf8")).toBe(text);
  });

  it("is whole when the reader of the output leaves early, as head does", async () => {
    const path = scratch()("game.json");
    const { child, ended } = start(...LONG_MATCH, "1000", "--save", path);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, signal: null, stderr: "" });
    expect(JSON.parse(run("replay", path, "--json").stdout).games).toHaveLength(1000);
  });

  it("is written when Ctrl-C cuts an unattended match short", async () => {
    const file = scratch();
    // The place for the save is tried just before play begins.
    const watcher = fs.watch(file());
    const { child, ended } = start(
      ...LONG_MATCH,
      String(MAX_GAMES),
      "--rolls",
      "5",
      "--save",
      file("game.json"),
    );
    await once(watcher, "change");
    watcher.close();
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ signal: "SIGINT", stderr: expect.stringContaining("is saved in") });
    expect(JSON.parse(run("replay", file("game.json"), "--json").stdout).games.length).toBeLessThan(
      MAX_GAMES,
    );
    expect(fs.readdirSync(file())).toEqual(["game.json"]);
  });
});
