import { describe, expect, it } from "vitest";
import { terminalGame } from "../src/terminal/games/index.ts";
import { play } from "../src/terminal/play.ts";
import { expectRefusal, readJson, run, WORKED_GAME, words } from "./terminal-helpers.ts";

const json = (line) => JSON.parse(run(...words(line), "--json").stdout);
const SHORT = "dice-roller --dice 1 --rolls 1";

describe("unique-six", () => {
  it("prints the sample report to the letter", () => {
    expect(run("unique-six", "--faces", "1,4,3,1,5,6,3,2")).toEqual({
      status: 0,
      stderr: "",
      stdout: `Number rolled: 1
So far, you have: 1
Number rolled: 4
So far, you have: 1 4
Number rolled: 3
So far, you have: 1 3 4
Number rolled: 1
So far, you have: 1 3 4
Number rolled: 5
So far, you have: 1 3 4 5
Number rolled: 6
So far, you have: 1 3 4 5 6
Number rolled: 3
So far, you have: 1 3 4 5 6
Number rolled: 2
Congratulations, you have taken 8 rolls to get one of each number between 1 and 6.
`,
    });
  });

  it("plays itself with real chance", () => {
    const { stdout } = run("unique-six");
    const faces = [...stdout.matchAll(/rolled: (\d)/g)].map(([, face]) => face);
    expect(new Set(faces).size).toBe(6);
    expect(stdout).toContain(`you have taken ${faces.length} rolls`);
  });

  it("takes faces without quotes, and prints JSON", () => {
    expect(json("unique-six --players Ann --faces 1 4 3 1 5 6 3 2")).toEqual({
      players: [{ name: "Ann", rolls: 8 }],
      winner: 0,
      totalRolls: 8,
    });
  });

  it("reports a race's winner, and under that the rolls of both", () => {
    const { stdout } = run(...words("unique-six --players Ann Bo --faces 1,1,1,2,1,3,1,4,1,5,1,6"));
    expect(stdout).toMatch(/\nBo wins in 6 rolls!\nBoth players together took 12 rolls.\n$/);
  });
});

describe("dice-roller", () => {
  it("prints the worked game to the letter", () => {
    expect(run(...WORKED_GAME).stdout).toBe(`Ann has 100, Bo has 100.

Game 1, bet 10
  Ann rolls 2 and 5, for a total of 7.
  Bo rolls 3 and 3, for a total of 6.
  Ann rolls 5 and 4, for a total of 16.
  Bo rolls 1 and 4, for a total of 11.
  Ann rolls 1 and 2, for a total of 19.
  Bo rolls 5 and 6, for a total of 22.
Bo wins 10, with 22 against 19. Ann has 90, Bo has 110.
`);
    expect(run(...WORKED_GAME, "--json").stdout).toBe(
      '{"players":[{"name":"Ann","money":90},{"name":"Bo","money":110}],' +
        '"games":[{"bet":10,"totals":[19,22],"coin":null,"winner":1}],"over":false}\n',
    );
  });

  it("goes on until the faces end, through a tie, a dropped bet and ruin", () => {
    expect(json(`${SHORT} --money 20 10 --bet 7 --faces 3,3,6,1 --coins heads`)).toMatchObject({
      players: [{ money: 30 }, { money: 0 }],
      games: [
        { bet: 7, totals: [3, 3], coin: "heads", winner: 0 },
        { bet: 3, totals: [6, 1], coin: null, winner: 0 },
      ],
      over: true,
    });
  });

  it("plays one game unless --games says more, and stops at ruin", () => {
    expect(json("dice-roller").games).toHaveLength(1);
    expect(json("dice-roller --games 5 --bet 1")).toMatchObject({ games: { length: 5 }, over: false });
    expect(json("dice-roller --games 5 --money 1")).toMatchObject({ games: { length: 1 }, over: true });
  });

  it("plays the same match for the same seed", () => {
    const seeded = (seed) => json(`dice-roller --games 20 --bet 1 --seed ${seed}`);
    expect(seeded("one")).toEqual(seeded("one"));
    expect(seeded("one")).not.toEqual(seeded("two"));
  });

  it("reads amounts as people write them", () => {
    const { players } = json(`${SHORT} --money $1,000 ٥٠ --bet 5.00 --faces 2-1`);
    expect(players.map(({ money }) => money)).toEqual([1005, 45]);
  });

  it.each(["Bob 🐺", "👩‍👩‍👧".repeat(24), "<b>x</b>", "=1+1"])("shows the name %s as typed", (name) => {
    expect(run("dice-roller", "--players", name, "Bo").stdout).toContain(`${name} has 100, Bo has 100.`);
  });

  it("keeps the numbers beside a right-to-left name in order", () => {
    expect(run("dice-roller", "--players", "مريم", "Bo").stdout).toContain("مريم\u200e has 100");
  });
});

describe("a wrong call", () => {
  it.each([
    ["dice-rollr", "Did you mean dice-roller?"],
    ["\x1b[2J", "unknown command"],
    ["--prot 1", "Did you mean --port?"],
    ["--port 70000", "from 0 to 65535"],
    ["serve --port http", 'not "http"'],
    ["replay", "missing required argument"],
    ["unique-six --dice 2", "unknown option"],
    ["unique-six --faces 1,2,3", "too few faces"],
    ["unique-six --seed x --faces 1,2,3,4,5,6", "cannot be used with"],
    ["unique-six --seed=", "--seed is empty"],
    ["dice-roller --players Cy,Di", "put a space between them: --players Cy Di"],
    ["dice-roller Cy Di", "sixfold dice-roller --players Cy Di"],
    ["unique-six --auto Cy,Di", "sixfold unique-six --players Cy Di"],
    ["dice-roller Cy $HOME", "sixfold dice-roller --players Ann Bo"],
    ["--players Cy Di", "--players goes after a game"],
    ["play", "sixfold dice-roller --players Ann Bo"],
    ["race", "sixfold unique-six --players Ann Bo"],
    ["race --players Cy Di", "sixfold unique-six --players Cy Di"],
    ["dice-roller --players \x1b[31mAnn Bo", "control character"],
    ["dice-roller --money -5", "is negative"],
  ])("%j says: %s", (line, cause) => {
    expectRefusal(run(...words(line)), cause);
  });

  // These reach the user as those above do, so they need no process each.
  const short = { dice: "1", rolls: "1" };
  it.each([
    ["unique-six", { players: ["A", "B", "C", "D", "E", "F", "G"] }, "must be 1, 2, 3, 4, 5 or 6"],
    ["unique-six", { faces: ["1,2,3,4,5,6,6"] }, "1 face left over"],
    ["unique-six", { faces: ["1,7"] }, 'not "7"'],
    ["unique-six", { seed: "x".repeat(10_001) }, "A seed has at most 10,000 characters."],
    ["dice-roller", { players: ["Ann"] }, "must be 2"],
    ["dice-roller", { players: ["Sam", "SAM"] }, "must differ"],
    ["dice-roller", { money: ["0"] }, "from 1 to 1,000,000"],
    ["dice-roller", { money: ["1", "2", "3"] }, "must be 1 or 2"],
    ["dice-roller", { money: ["100", "30"], bet: "31" }, "from 1 to 30"],
    ["dice-roller", { bet: "1.5" }, "has a fraction"],
    ["dice-roller", { dice: "6" }, "1, 2, 3, 4 or 5"],
    ["dice-roller", { rolls: "2" }, "1, 3 or 5"],
    ["dice-roller", { games: "100001" }, "from 1 to 100,000"],
    ["dice-roller", { coins: ["heads"] }, "needs --faces"],
    ["dice-roller", { faces: [","] }, "needs 12 more"],
    ["dice-roller", { ...short, faces: ["1,2,3"] }, "game 2 needs 1 more"],
    ["dice-roller", { ...short, faces: ["1,2"], games: "2" }, "game 2 of 2 needs 2 more"],
    ["dice-roller", { ...short, faces: ["1,2,3,4"], games: "1" }, "2 faces left over: --games ends play"],
    [
      "dice-roller",
      { ...short, faces: ["1,2,3,4"], money: ["1"] },
      "2 faces left over: a player has no money",
    ],
    ["dice-roller", { ...short, faces: ["4,4"] }, "Game 1 is a tie at 4, and there is no coin"],
    ["dice-roller", { ...short, faces: ["1,2"], coins: ["tails"] }, "1 coin left over"],
    ["dice-roller", { ...short, faces: ["4,4"], coins: ["edge"] }, "heads or tails"],
  ])("of %s, number %#, is refused with its cause", async (game, flags, cause) => {
    await expect(play(terminalGame(game), { ...flags, auto: true })).rejects.toMatchObject({
      name: "Refusal",
      message: expect.stringContaining(cause),
    });
  });
});

it("has --help and --version", () => {
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("dice-roller") });
  expect(run("dice-roller", "--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--coins"),
  });
  const { version } = readJson(new URL("../package.json", import.meta.url));
  expect(run("--version")).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});
