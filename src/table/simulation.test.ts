import { expect, it } from "vitest";
import { nextMove } from "../core/game.ts";
import { meanOf } from "../core/study.ts";
import { termsOf } from "../games/dice-roller/setup.ts";
import { rollsToWinRace } from "../games/unique-six/distributions.ts";
import { batches, isPlayedOut } from "./simulation.ts";
import { openTable } from "./table.ts";
import { binsOf, Tally } from "./tally.ts";

const SEEDED = { mode: "shared", seed: "lesson", round: 1 };
const uniqueSix = (...names) => ({
  plan: { game: "unique-six", setup: { ...SEEDED, players: names.map((name) => ({ name })), starts: 0 } },
});
const match = (money, bet, games) => {
  const terms = termsOf({ players: money.map((money) => ({ money })), dice: 1, rolls: 1 });
  return { plan: { game: "dice-roller", setup: { ...terms, ...SEEDED } }, bet, games };
};

function tallyOf(terms, count) {
  const tally = new Tally(2);
  for (const batch of batches(terms, count)) tally.add(batch);
  return tally;
}

it.each([
  ["a solo game", uniqueSix("Ann")],
  ["a race", uniqueSix("Ann", "Bo")],
  ["a match", match([3, 5], undefined, 10)],
])("plays trial k of %s as round k of the seed", (_, terms) => {
  const rounds = Array.from({ length: 600 }, (_, index) => {
    const game = openTable({ ...terms.plan, setup: { ...terms.plan.setup, round: index + 1 } });
    while (!isPlayedOut(game.position(), terms)) game.play(nextMove(game.position()));
    const { players, winner, games } = game.report();
    if (!games) return { winner, length: players[winner].rolls };
    const end = {
      totals: games.at(-1).totals,
      money: players.map(({ money }) => money),
      gain: players[0].money - 3,
    };
    return { winner: game.view().leader, length: games.length, end };
  });
  expect([...batches(terms, 600)].flat()).toEqual(rounds);
});

it("comes near the exact odds of a race", () => {
  const { wins, lengths } = tallyOf(uniqueSix("Ann", "Bo"), 10_000);
  expect(Math.abs(wins[0] - 5283)).toBeLessThan(150);
  expect(meanOf(lengths)).toBeCloseTo(meanOf(rollsToWinRace()), 0);
});

it("ruins by the share of the money, also where the bet has to drop", () => {
  const { winsByRuin, unfinished } = tallyOf(match([7, 13], 5, 1000), 5000);
  expect(Math.abs(winsByRuin[0] - 1750)).toBeLessThan(100);
  expect(unfinished).toBe(0);
});

it("lets its caller stop in the middle of an endless match", () => {
  const [first, second] = batches(match([1_000_000, 1_000_000], 1), 1);
  expect([first, second]).toEqual([[], []]);
});

it("tallies draws and unfinished matches apart from ruins", () => {
  const tally = new Tally(2);
  const ended = (winner, money) => ({
    winner,
    length: 2,
    end: { totals: [1, 3], money, gain: money[0] - 5 },
  });
  tally.add([ended(null, [5, 5]), ended(0, [7, 3]), ended(1, [0, 10])]);
  expect(tally).toMatchObject({
    trials: 3,
    wins: [1, 1],
    winsByRuin: [0, 1],
    lengths: [0, 0, 3],
    totals: [0, 3],
  });
  expect(tally.unfinished).toBe(2);
  expect(tally.meanGain).toBe(-1);
});

it("sorts counts into bins, and loses none in a long tail", () => {
  const counts = [0, 1, 2, 3, 4, 5];
  expect(binsOf(counts, { from: 1, to: 5, width: 2 })).toEqual([
    { label: "1–2", count: 3 },
    { label: "3–4", count: 7 },
    { label: "5", count: 5 },
  ]);
  expect(binsOf(counts, { from: 1, to: 2 }, [0, 0.5, 0.25, 0.25])).toEqual([
    { label: "1", count: 1, exact: 0.5 },
    { label: "2+", count: 14, exact: 0.5 },
  ]);
});
