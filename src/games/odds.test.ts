import { describe, expect, it } from "vitest";
import { scriptedChance } from "../core/chance.ts";
import { meanOf, totalsOf } from "../core/study.ts";
import { FACES, sum } from "../core/types.ts";
import { odds } from "../index.ts";
import { expectedGames, matchOdds } from "./dice-roller/odds.ts";
import { DiceRoller } from "./dice-roller/rules.ts";
import { rollsToSixFaces, rollsToWinRace } from "./unique-six/distributions.ts";
import { Player } from "./unique-six/player.ts";
import { UniqueSix } from "./unique-six/rules.ts";

const RACE = { players: [{}, {}] };
const exactly = (number) => expect.closeTo(number, 12);
const toSevenPlaces = (number) => expect.closeTo(number, 7);

function after(Game, setup, faces, coins = []) {
  const game = new Game(setup, scriptedChance(faces, coins));
  for (let left = faces.length; left > 0; left -= game.view().dice ?? 1) {
    game.apply(game.decide({ type: "throw", seat: game.view().turn }));
  }
  if (coins.length > 0) game.apply(game.decide({ type: "flip", seat: 0 }));
  return game.view();
}

function everyThrow(dice) {
  return dice === 0 ? [[]] : everyThrow(dice - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));
}

describe("Dice Roller", () => {
  it("follows the worked game", () => {
    const faces = [2, 5, 3, 3, 5, 4, 1, 4, 1, 2, 5, 6];
    const afterRoll = (roll) => odds(after(DiceRoller, {}, faces.slice(0, 4 * roll)));
    expect(afterRoll(1)).toEqual({
      win: [exactly(0.5801498675887822), exactly(0.4198501324112178)],
      tie: exactly(0.07935623380582228),
    });
    expect(afterRoll(2).win).toEqual([exactly(599 / 648), exactly(49 / 648)]);
    expect(afterRoll(3)).toEqual({ win: [0, 1], tie: 0 });
  });

  it.each([
    [{ dice: 1, rolls: 1 }, exactly(1 / 6)],
    [{}, exactly(36210119 / 544195584)],
    [{ dice: 5, rolls: 5 }, toSevenPlaces(0.0329307)],
  ])("starts level with %j, and knows the chance of a tie", (setup, tie) => {
    expect(odds(new DiceRoller(setup).view())).toEqual({ win: [exactly(0.5), exactly(0.5)], tie });
  });

  it.each([
    { dice: 1, rolls: 1 },
    { dice: 2, rolls: 1 },
    { dice: 3, rolls: 1 },
    { dice: 1, rolls: 3 },
  ])("agrees with playing every possible game of %j, after every throw", (setup) => {
    const throws = everyThrow(setup.dice);
    let worst = 0;
    const bruteForce = (faces) => {
      const view = after(DiceRoller, setup, faces);
      if (view.result) return [1 - view.result.winner, 0];
      const next = view.phase === "tied" ? [[0.5, 1]] : throws.map((more) => bruteForce([...faces, ...more]));
      const [a, tie] = [0, 1].map((column) => sum(next.map((row) => row[column])) / next.length);
      const exact = odds(view);
      worst = Math.max(worst, ...[exact.win[0] - a, exact.win[1] - (1 - a), exact.tie - tie].map(Math.abs));
      return [a, tie];
    };
    expect(bruteForce([])[0]).toEqual(exactly(0.5));
    expect(worst).toBeLessThan(1e-12);
  });

  it("is even on a tie, and certain after the coin", () => {
    const setup = { dice: 1, rolls: 1 };
    expect(odds(after(DiceRoller, setup, [4, 4]))).toEqual({ win: [0.5, 0.5], tie: 1 });
    expect(odds(after(DiceRoller, setup, [4, 4], ["tails"]))).toEqual({ win: [0, 1], tie: 1 });
  });

  it.each([0, 1])("gives 0 and 1 only once seat %i cannot be caught in the largest game", (leader) => {
    const roll = [leader === 0 ? 6 : 1, leader === 0 ? 1 : 6].flatMap((face) => Array(5).fill(face));
    const afterFaces = (faces) => odds(after(DiceRoller, { dice: 5, rolls: 5 }, faces)).win;
    // A lead of 50 with ten dice each to come: only ten ones against ten sixes, and then the coin, will do.
    const open = afterFaces([...roll, ...roll, ...Array(10).fill(3)]);
    expect(open[1 - leader] * 6 ** 20).toEqual(exactly(0.5));
    expect(open[leader]).toBeLessThan(1);

    const decided = afterFaces([...roll, ...roll, ...roll]);
    expect([decided[leader], decided[1 - leader]]).toEqual([1, 0]);
  });

  it("gives a match to each player by their share of the money", () => {
    expect(matchOdds([100, 300])).toEqual([0.25, 0.75]);
    expect(expectedGames([100, 100], 25)).toBe(16);
    expect(expectedGames([100, 110], 25)).toBeUndefined();
  });
});

describe("Unique Six", () => {
  it("expects 14.7 rolls, and fewer with each new face", () => {
    const left = (faces) => odds(after(UniqueSix, {}, faces)).expectedRollsLeft;
    const expected = [14.7, 13.7, 12.5, 11, 9, 6, 0];
    expect(expected.map((_, seen) => left(FACES.slice(0, seen)))).toEqual(expected.map(exactly));
    expect(left([3, 3, 3])).toEqual(exactly(13.7));
  });

  it("has the worked values for one player", () => {
    const chances = rollsToSixFaces();
    const within = (rolls) => sum(chances.slice(0, rolls + 1));
    expect([6, 8, 27].map(within)).toEqual([0.0154321, 0.1140261, 0.9565864].map(toSevenPlaces));
    expect(meanOf(chances)).toEqual(exactly(14.7));
    expect(chances.findIndex((_, rolls) => within(rolls) >= 0.5)).toBe(13);
    expect(chances.indexOf(Math.max(...chances))).toBe(11);
  });

  it("agrees with rolling every possible seven faces", () => {
    const counts = Array(8).fill(0);
    for (const faces of everyThrow(7)) {
      if (new Set(faces).size === 6) counts[new Player(scriptedChance(faces)).play()]++;
    }
    expect(rollsToSixFaces(7)).toEqual(counts.map((count) => exactly(count / 6 ** 7)));
  });

  it("has the worked values for a race", () => {
    const starter = 6688879 / 12660648;
    expect(odds(new UniqueSix(RACE).view())).toEqual({ win: [starter, 1 - starter].map(exactly), tie: 0 });
    expect(odds(new UniqueSix({ ...RACE, starts: 1 }).view()).win[1]).toEqual(exactly(starter));
    const fiveEach = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5];
    expect(odds(after(UniqueSix, RACE, fiveEach)).win[0]).toEqual(exactly(6 / 11));
    expect(odds(after(UniqueSix, RACE, [...fiveEach, 5])).win[1]).toEqual(exactly(6 / 11));
    expect(odds(after(UniqueSix, RACE, [...fiveEach, 5, 6]))).toEqual({ win: [0, 1], tie: 0 });
  });

  it("agrees in every state of a race with inclusion and exclusion", () => {
    const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
    const doneWithin = (missing, rolls) =>
      sum([0, ...FACES].map((k) => (-1) ** k * choose(missing, k) * (1 - k / 6) ** rolls));
    const rolls = Array.from({ length: 300 }, (_, index) => index + 1);
    for (const [a, b] of everyThrow(2).filter((seen) => !seen.includes(6))) {
      const faces = [1, 2, 3, 4, 5].flatMap((face) => [Math.min(face, a), Math.min(face, b)]);
      const endsAt = (roll) => doneWithin(6 - a, roll) - doneWithin(6 - a, roll - 1);
      const first = sum(rolls.map((roll) => endsAt(roll) * (1 - doneWithin(6 - b, roll - 1))));
      expect(odds(after(UniqueSix, RACE, faces)).win[0]).toEqual(exactly(first));
    }
  });

  it("gives a race's winner the fewer of two players' rolls", () => {
    const alone = rollsToSixFaces();
    const fewer = alone.map(() => 0);
    for (const [a, chanceOfA] of alone.entries()) {
      for (const [b, chanceOfB] of alone.entries()) fewer[Math.min(a, b)] += chanceOfA * chanceOfB;
    }
    expect(rollsToWinRace()).toEqual(fewer.map(exactly));
  });
});

it("adds up dice as counting every throw does", () => {
  const counts = Array(25).fill(0);
  for (const faces of everyThrow(4)) counts[sum(faces)]++;
  expect(totalsOf(4)).toEqual(counts.map((count) => exactly(count / 6 ** 4)));
});

it("keeps twelve digits of even the rarest total of fifty dice", () => {
  let ways = [1n];
  for (let die = 0; die < 50; die++) {
    ways = Array.from({ length: ways.length + 6 }, (_, total) =>
      FACES.reduce((all, face) => all + (ways[total - face] ?? 0n), 0n),
    );
  }
  const ratios = totalsOf(50).map((chance, total) => (chance * 6 ** 50) / Number(ways[total]));
  expect(ratios.slice(50)).toEqual(Array(251).fill(exactly(1)));
});

it.each([undefined, null, {}, new DiceRoller()])("refuses %j, which is no view", (given) => {
  expect(() => odds(given)).toThrow("odds takes a view: odds(game.view()).");
});
