import { expect, it } from "vitest";
import { seededChance } from "../../../core/seeded.ts";
import { chanceOfUnevenness, fairness } from "./fairness.ts";

/** Counts with this chi-squared score. */
function scoring(score) {
  const off = Math.sqrt((score * 1000) / 2);
  return [1000 + off, 1000 - off, 1000, 1000, 1000, 1000];
}

it.each([
  [0, 1],
  [1.1455, 0.95],
  [4.3515, 0.5],
  [11.0705, 0.05],
  [20.515, 0.001],
  [100_000, 0],
])("gives a score of %d the tabled chance %d", (score, chance) => {
  expect(chanceOfUnevenness(scoring(score))).toBeCloseTo(chance, 4);
});

it.each([30, 300])("finds about one fair player in twenty unusual, with %i dice each", (dice) => {
  const chance = seededChance("fair");
  const players = Array.from({ length: 2000 }, () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let die = 0; die < dice; die++) counts[chance.face() - 1]++;
    return fairness(counts).verdict;
  });
  expect(Math.abs(players.filter((verdict) => verdict !== "Nothing unusual.").length - 100)).toBeLessThan(35);
});

it.each([
  [[1, 0, 0, 0, 0, 0], "Too early to tell.", "Throw 29 more"],
  [[0, 0, 9, 0, 10, 10], "Too early to tell.", "Throw 1 more"],
  [[5, 5, 5, 5, 5, 5], "Nothing unusual.", "nearly every time"],
  [[5, 8, 9, 8, 10, 20], "A little unusual.", "about 1 time in 50."],
  [[8, 12, 7, 13, 10, 10], "Nothing unusual.", "about 76% of the time"],
  [[0, 0, 0, 0, 0, 30], "Very unusual.", "less than 1 time in 1,000"],
])("judges %j", (counts, verdict, reason) => {
  expect(fairness(counts)).toEqual({ verdict, reason: expect.stringContaining(reason) });
});
