import { expect, test } from "vitest";
import { seededChance } from "../core/seeded.ts";
import { answerOf, checkTrial, countsOf, playTrial, readGuess } from "./experiment.ts";
import { EXPERIMENTS } from "./index.ts";

const [sixFaces, twoDice, ruin] = EXPERIMENTS;

test("the answers are 14.7, 7 and 25", () => {
  expect(EXPERIMENTS.map(answerOf)).toEqual([expect.closeTo(14.7, 9), 7, 25]);
});

test.each(EXPERIMENTS)("trials of $id pass the check, and follow the exact distribution", (experiment) => {
  const chance = seededChance("trials");
  const trials = Array.from({ length: 2000 }, () => playTrial(experiment, chance));
  for (const trial of trials.slice(0, 50)) {
    expect(checkTrial(experiment, trial)).toEqual(trial);
    expect(() => checkTrial(experiment, { ...trial, faces: trial.faces.slice(0, -1) })).toThrow(
      /not finished/,
    );
    expect(() => checkTrial(experiment, { ...trial, faces: [...trial.faces, 1] })).toThrow(/after its end/);
    expect(() => checkTrial(experiment, { ...trial, faces: trial.faces.with(0, 7) })).toThrow(/7/);
  }
  for (const [outcome, count] of countsOf(trials).entries())
    expect(Math.abs(count / trials.length - experiment.exact[outcome])).toBeLessThan(0.03);
});

test("a match gives its path of money, with a tie settled by the coin", () => {
  const drawn = { faces: [3, 3, 1, 2, 1, 2, 1, 2], coins: ["heads"] };
  expect(checkTrial(ruin, drawn)).toEqual({ ...drawn, outcome: 0, path: [2, 3, 2, 1, 0] });
});

test("a guess is read as people type it, and refused with its range", () => {
  expect(["12.5", " 12,5 ", "١٢٫٥"].map((typed) => readGuess(sixFaces, typed))).toEqual([12.5, 12.5, 12.5]);
  expect(["0", "25 %", "１００"].map((typed) => readGuess(ruin, typed))).toEqual([0, 25, 100]);
  for (const typed of ["", "1", "13", "7.5", "-7", "7x", "7,000"])
    expect(() => readGuess(twoDice, typed)).toThrow("whole number from 2 to 12");
});
