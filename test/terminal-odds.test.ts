import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { atTerminal, expectRefusal, KEYS, run, start, WORKED_GAME, words } from "./terminal-helpers.ts";

const ENDLESS = "simulate dice-roller --money 1000000 --bet 1 --games 100000";
const exactly = (number) => expect.closeTo(number, 12);

function output(line) {
  const result = run(...words(line));
  expect(result).toMatchObject({ status: 0, stderr: "" });
  return result.stdout;
}

const json = (line) => JSON.parse(output(`${line} --json`));
const csv = (line) => output(`${line} --csv`).trimEnd().split("\n");

describe("odds", () => {
  it.each([
    [
      "dice-roller --faces 2,5,3,3",
      { win: [0.5801498675887822, 0.4198501324112178].map(exactly), tie: exactly(0.07935623380582228) },
    ],
    ["dice-roller --dice 1 --rolls 1 --faces 4,4", { win: [0.5, 0.5], tie: 1 }],
    ["dice-roller --dice 1 --rolls 1 --faces 4,5", { win: [0, 1], tie: 0 }],
    ["unique-six", { expectedRollsLeft: exactly(14.7) }],
    ["unique-six --faces 1,2,3,4,5,5", { expectedRollsLeft: 6 }],
    ["unique-six --players A B --faces 1,1,2,2,3,3,4,4,5,5", { win: [6 / 11, 5 / 11].map(exactly), tie: 0 }],
  ])("of %s, as JSON", (line, expected) => {
    expect(json(`odds ${line}`)).toEqual(expected);
  });

  it("speaks in sentences", () => {
    expect(output("odds dice-roller --players Ann Bo --faces 2,5,3,3")).toBe(
      `Ann has 7 after 1 of 3 throws. Bo has 6 after 1 of 3 throws.
Chance to win: Ann 58.0%, Bo 42.0%.
Chance of a tie, which the coin settles: 7.9%.\n`,
    );
    expect(output("odds unique-six --faces 1,4")).toBe(
      "You need 2, 3, 5 and 6.\nRolls to go, on average: 12.5.\n",
    );
    expect(output("odds unique-six --faces 1,4,3,1,5,6,3,2")).toContain("Only 11% of games end this soon.");
  });

  it("shows no certainty while the game is open", () => {
    const faces = [..."6666611111", ..."6666611111", ..."3333333333"];
    const line = `odds dice-roller --players Ann Bo --dice 5 --rolls 5 --faces ${faces}`;
    expect(output(line)).toContain("Ann >99.9%, Bo <0.1%.");
  });

  it("follows each throw at a terminal", async () => {
    const match = atTerminal(WORKED_GAME);
    await match.answers("● Roll for Ann");
    await match.answers("● Roll for Bo");
    await match.sees("for a total of 6.");
    await match.sees("Chance to win: Ann 58%, Bo 42%.\n│  ● Roll for Ann");
    const race = atTerminal(words("unique-six --players Ann Bo"));
    await race.answers("● Roll for Ann");
    await race.sees("Chance to win: Ann 53%, Bo 47%.");
  });
});

describe("simulate", () => {
  it("plays first what the game's own command plays", () => {
    const solo = json("unique-six --seed s");
    expect(csv("simulate unique-six --seed s --trials 1")).toEqual([
      "trial,winner,rolls",
      `1,0,${solo.totalRolls}`,
    ]);

    const { players, winner } = json("unique-six --players A B --seed s");
    expect(csv("simulate unique-six --players A B --seed s --trials 1")[1]).toBe(
      `1,${winner},${players[winner].rolls}`,
    );

    const options = "dice-roller --money 30 50 --dice 3 --rolls 1 --bet 7 --games 500 --seed s";
    const match = json(options);
    const last = match.games.at(-1);
    expect(csv(`simulate ${options} --trials 1`)).toEqual([
      "trial,winner,games,total_a,total_b,money_a,money_b",
      `1,${last.winner},${match.games.length},${last.totals},${match.players.map(({ money }) => money)}`,
    ]);
  });

  it("gives the same trials as CSV, as JSON and as a histogram", () => {
    const line = "simulate unique-six --players Ann Bo --seed s --trials 1200";
    const rows = csv(line)
      .slice(1)
      .map((row) => row.split(",").map(Number));
    expect(rows.map(([trial]) => trial)).toEqual(Array.from({ length: 1200 }, (_, index) => index + 1));
    const wins = [0, 1].map((seat) => rows.filter(([, winner]) => winner === seat).length);
    const meanRolls = rows.reduce((total, [, , rolls]) => total + rolls, 0) / 1200;
    expect(json(line)).toEqual({ trials: 1200, wins, meanRolls });

    const histogram = output(line);
    const quickest = rows.filter(([, , rolls]) => rolls === 6).length;
    expect(histogram).toMatch(new RegExp(`^ +6 +${quickest} +\\S+% +3\\.1% +█`, "m"));
    expect(histogram).toMatch(new RegExp(`^ *${wins[0].toLocaleString("en")} +\\S+% +52\\.8% +Ann$`, "m"));
  });

  it("has one count of wins for one player, and fresh dice without a seed", () => {
    const line = "simulate unique-six --trials 1,000";
    expect(json(line)).toEqual({ trials: 1000, wins: [1000], meanRolls: expect.any(Number) });
    expect(csv(line)).not.toEqual(csv(line));
  });

  it("leaves the winner of a draw empty", () => {
    const line = "simulate dice-roller --games 2 --trials 50 --seed s";
    const draws = csv(line).filter((row) => row.endsWith(",100,100"));
    expect(new Set(draws.map((row) => row.split(",")[1]))).toEqual(new Set([""]));
    const { wins, meanGames } = json(line);
    expect([wins[0] + wins[1], meanGames]).toEqual([50 - draws.length, 2]);
  });

  it("gives exact values only where they are known", () => {
    const line = "simulate dice-roller --money 10 30 --trials 200 --seed s";
    expect(output(`${line} --dice 2 --rolls 1`)).toMatch(/^ +7 +\d+ +\S+% +16\.7% /m);
    expect(output(`${line} --bet 5 --games 1000`)).toMatch(/25\.0% {2}Player 1\n.*\(exact: 12\.00\)/s);
    expect(output(`${line} --bet 7 --games 1000`)).not.toContain("(exact");
    expect(output(`${line} --bet 5 --games 5`)).not.toContain("exact");
  });

  it.each(["simulate unique-six", "simulate dice-roller --money 300 --bet 1 --games 10000"])(
    "%s streams its rows, and stops when the reader leaves",
    async (line) => {
      const { child, ended } = start(...words(`${line} --trials 100000000 --csv`));
      for await (const chunk of child.stdout) if (/^1,/m.test(chunk)) break;
      expect(await ended).toEqual({ status: 0, signal: null, stderr: "" });
    },
  );

  it("ends on a signal while a reader keeps it waiting", async () => {
    const { child } = start(...words("simulate unique-six --trials 100000000 --csv"));
    await once(child.stdout, "readable");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  });

  it("shows progress at a terminal, and ends on Ctrl-C", async () => {
    const terminal = atTerminal(words(ENDLESS));
    await terminal.sees("of 10,000 trials (0%)");
    terminal.child.write(KEYS.ctrlC);
    expect(await terminal.ended).toBe("signal 2");
    expect(terminal.text()).not.toMatch(/Error|Mean/);
  });
});

it.each([
  ["odds", "missing required argument 'game'"],
  ["odds chess", 'The game must be dice-roller or unique-six, not "chess".'],
  ["odds dice-roller --faces 2,5,3", "in the middle of a throw of 2 dice. Add 1 face"],
  ["odds dice-roller --dice 1 --rolls 1 --faces 2,5,3", "1 face left over"],
  ["odds dice-roller --dice 1 --rolls 1 --faces 2,2,3,4", "2 faces left over"],
  ["odds unique-six --faces 1,2,3,4,5,6,1", "1 face left over"],
  ["odds unique-six --dice 2", "--dice belongs to dice-roller"],
  ["simulate unique-six --games 2", "--games belongs to dice-roller"],
  ["simulate unique-six --trials 0", "from 1 to 100,000,000"],
  ["simulate unique-six --trials 100000001", "too much"],
  ["simulate unique-six --trials 1e6 --csv", "not a plain number"],
  ["simulate unique-six --csv --json", "cannot be used with"],
  ["simulate dice-roller --bet 101 --csv", "from 1 to 100."],
])("refuses %s", (line, cause) => {
  expectRefusal(run(...words(line)), cause);
});
