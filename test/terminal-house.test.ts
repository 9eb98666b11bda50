/** House rules, a length, the computer and races for six, where nobody is asked. */

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { terminalGame } from "../src/terminal/games/index.ts";
import { matchOf } from "../src/terminal/match.ts";
import { CLI, expectRefusal, readJson, run, scratch, WORKED_GAME, words } from "./terminal-helpers.ts";

const output = (line) => run(...words(line)).stdout;
const json = (line) => JSON.parse(output(`${line} --json`));
const sample = (name) => fileURLToPath(new URL(`../samples/save-v1-${name}.json`, import.meta.url));
const setupOf = (game, flags) => matchOf(terminalGame(game, flags), flags).plan.setup;
const BOTH = "dice-roller --players Ann Bo --house-rules rethrow,double";
const SHORT = "dice-roller --players Ann Bo --dice 1 --rolls 1";

describe("the flags", () => {
  it.each([
    "rethrow,double",
    "Double Re-Throw",
    "re throw, double,",
    "RE_THROW+double",
    "double and re–throw",
  ])("read %j as both rules", (typed) => {
    const { houseRules } = setupOf("dice-roller", { houseRules: words(typed) });
    expect(houseRules).toEqual(["rethrow", "double"]);
  });

  it.each(["Press-On", "press on", "presson"])("read %j as press on", (typed) => {
    const setup = setupOf("unique-six", { players: ["A", "B"], houseRules: words(typed) });
    expect(setup.houseRules).toEqual(["press-on"]);
  });

  it("give the last seats to the computer", () => {
    const levels = (flags) => {
      const { mode, players } = setupOf("unique-six", flags);
      return [mode, ...players.map(({ computer }) => computer ?? "-")].join(" ");
    };
    expect(levels({ computer: ["Easy"] })).toBe("computer - easy");
    expect(levels({ computer: ["good,good", "easy"] })).toBe("computer good good easy");
    expect(levels({ players: words("A B C D"), computer: ["easy", "good"] })).toBe("shared - - easy good");
  });

  it.each([
    ["dice-roller", { houseRules: ["press-on"] }, 'must be rethrow or double, not "press-on"'],
    ["dice-roller", { houseRules: [""] }, "must be rethrow or double"],
    ["unique-six", { houseRules: ["press-on"] }, "a rule for a race"],
    ["dice-roller", { computer: ["hard"] }, 'must be easy, good or perfect, not "hard"'],
    ["dice-roller", { computer: ["easy,easy,easy"] }, "3 levels, and there are only 2 seats"],
    ["unique-six", { players: ["Ann"], computer: ["easy"] }, "name its seat too"],
    ["dice-roller", { length: "1001" }, "--length must be a whole number from 1 to 1,000"],
    ["unique-six", { length: "5" }, "--length belongs to dice-roller"],
  ])("of %s refuse %j", (game, flags, cause) => expect(() => setupOf(game, flags)).toThrow(cause));
});

describe("play", () => {
  it("takes a re-throw's faces in the order drawn, and lets the seats start in turn", () => {
    expect(
      output(`${SHORT} --house-rules rethrow --length 2 --faces 1,5,6,6,2,4`),
    ).toBe(`Ann has 100, Bo has 100.
House rules: re-throw.

Game 1 of 2, bet 25
  Ann rolls 1, for a total of 1.
  Ann throws again and gets 5, for a total of 5.
  Bo rolls 6, for a total of 6.
Bo wins 25, with 6 against 5. Ann has 75, Bo has 125.

Game 2 of 2, bet 25
  Bo rolls 6, for a total of 6.
  Ann rolls 2, for a total of 2.
  Ann throws again and gets 4, for a total of 4.
Bo wins 25, with 6 against 4. Ann has 50, Bo has 150.
Bo wins the match!
`);
    expectRefusal(run(...words(`${SHORT} --house-rules rethrow --faces 1,6`)), "game 1 needs more");
  });

  it("plays each seat at its level: the perfect one drops, and the easy one takes", () => {
    const line = `${SHORT} --house-rules double --faces`;
    expect(json(`${line} 1`).games).toEqual([
      { bet: 25, totals: [1, 0], coin: null, winner: 1, stake: 25, dropped: true },
    ]);
    expect(json(`${line} 1,4 --computer easy perfect`).games).toMatchObject([{ winner: 1, stake: 50 }]);
  });

  it("plays a length to its end, unless --games stops it sooner", () => {
    const line = "dice-roller --bet 1 --length 4";
    expect(json(line)).toMatchObject({ games: { length: 4 }, over: true });
    expect(json(`${line} --games 2`)).toMatchObject({ games: { length: 2 }, over: false });
  });

  it.each([`${BOTH} --length 3 --computer good`, "unique-six --players A B C D E F --house-rules press-on"])(
    "%s replays to the letter",
    (line) => {
      const path = scratch()("game.json");
      const played = run(...words(line), "--save", path);
      expect(played.stdout).toContain("House rule");
      expect(run("replay", path)).toEqual(played);
    },
  );

  it("loads neither the server nor the prompts for unattended play", () => {
    const loader = scratch()("loader.mjs");
    const hook = "export const load = (url, _, next) => (writeSync(2, url + ' '), next(url));";
    writeFileSync(loader, `import { writeSync } from "node:fs"; ${hook}`);
    const args = ["--loader", pathToFileURL(loader).href, CLI, "unique-six"];
    const loaded = String(spawnSync(process.execPath, args).stderr);
    expect(loaded).toContain("/dist/games/unique-six/rules.js");
    expect(loaded).not.toMatch(/\/dist\/server\/|@clack/);
  });
});

describe("odds and simulate", () => {
  it("give the worked values", () => {
    expect(json("odds dice-roller --house-rules rethrow").win[0]).toBeCloseTo(0.4949384, 7);
    expect(json("odds unique-six --players A B --house-rules press-on").win[0]).toBeCloseTo(0.5253493, 7);
    expect(json("odds unique-six --players A B C D").win[3]).toBeCloseTo(0.2176846, 7);
    expectRefusal(run(...words(`odds ${BOTH} --faces 2,5`)), "cannot tell the players' choices");
  });

  it("add the first seat's mean gain, over trials that the game's own command would play", () => {
    const line = `${BOTH} --computer easy --length 3 --seed s`;
    const gain = json(line).players[0].money - 100;
    expect(gain).not.toBe(0);
    expect(json(`simulate ${line} --trials 1`).meanGain).toBe(gain);
  });

  it("give exact values only for the play that they assume", () => {
    const exact = (line) => output(`simulate ${line} --trials 20`).match(/exact(: \S+\d| +\w+)/g);
    expect(exact(BOTH)).toEqual(["exact: -0.96"]);
    expect(exact(`${BOTH} --computer good`)).toBeNull();
    expect(exact(`${BOTH} --bet 100 --games 50`)).toBeNull();
    expect(exact("unique-six --house-rules press-on --computer good")).toEqual(["exact  winner"]);
    expect(exact("unique-six --house-rules press-on --computer easy")).toBeNull();
  });
});

describe("replay", () => {
  it("opens the samples with house rules and with six players, as one list", () => {
    const [match, race] = JSON.parse(run("replay", sample("house-rules"), sample("six"), "--json").stdout);
    expect(match).toMatchObject({
      games: [
        { stake: 20, winner: 0 },
        { stake: 20, winner: 1 },
        { stake: 10, dropped: true },
      ],
      over: true,
    });
    expect(race).toMatchObject({ players: { length: 6 }, winner: 4, totalRolls: 94 });
  });

  it("reviews each player's luck and choices", () => {
    expect(
      run("replay", sample("house-rules"), "--review").stdout,
    ).toBe(`Luck gave Ann −22, and choices +12: −10 in all.
Ann chose best 14 times out of 14.

Luck gave Robo +22, and choices −12: +10 in all.
Robo chose best 10 times out of 15.
  Game 1, at 15 to 23. Best: double. You are behind, but have one more throw to come. You win 63 in 100, enough to play for more: doubling is worth +10.3 on average, and just rolling +5.1.
  Game 2, at 16 to 7. Best: throw the 1 again. This throw is worth your one re-throw: throwing the 1 again wins 69 in 100, and keeping only 63.
  Game 1, at 15 to 19. Best: throw the 2 again. This throw is worth your one re-throw: throwing the 2 again wins 26 in 100, and keeping only 25.
  Game 3, at 0 to 7. Best: double. You are behind, but have one more throw to come. You win 68 in 100, enough to play for more: doubling is worth +6.3 on average, and just rolling +5.1.
  Game 3, at 6 to 12. Best: double. You are behind, but have one more throw to come. You win 59 in 100, enough to play for more: doubling is worth +2.5 on average, and just rolling +2.2.
`);
  });

  it("writes the games of several files under one header", () => {
    const path = scratch()("game.json");
    run(...WORKED_GAME, "--save", path);
    const { id, startedAt } = readJson(path);
    const lines = run("replay", path, sample("six"), "--csv").stdout.trim().split("\r\n");
    expect(lines.slice(0, 3)).toEqual([
      "id,started_at,game,number,name,won,score,money,faces,ended",
      `${id},${startedAt},dice-roller,1,Ann,0,19,90,2 5 5 4 1 2,dice`,
      `${id},${startedAt},dice-roller,1,Bo,1,22,110,3 3 1 4 5 6,dice`,
    ]);
    expect(lines).toHaveLength(3 + 6);
  });

  it("heads each of several files, and prints nothing if one is bad", () => {
    const files = [sample("six"), sample("race")];
    expect(run("replay", ...files).stdout.match(/^== Save \d of 2/gm)).toHaveLength(2);
    const missing = scratch()("missing.json");
    expectRefusal(run("replay", ...files, missing, "--csv"), missing);
  });
});
