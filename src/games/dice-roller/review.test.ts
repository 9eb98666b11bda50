import { expect, test } from "vitest";
import { again, BOTH, matchAfter, playedBy } from "../../../test/house-helpers.ts";
import { sum } from "../../core/types.ts";
import { advice, worthOf } from "./odds.ts";
import { lessonOf, partsOf, review, summaryOf } from "./review.ts";

function reviewOf(setup, steps) {
  const { moves, views } = matchAfter(setup, steps);
  return review(moves, views);
}
const DOUBLE = { houseRules: ["double"] };
const leadingBy = (lead) => [
  [1 + lead, 3],
  [1, 3],
  [4, 4],
  [4, 4],
];
const sentencesOf = ({ mistakes }) => mistakes.map(lessonOf);

test("prices a re-throw, and does not count a foregone keep", () => {
  const steps = [[2, 5], again([0], [1]), [6, 6], "keep", [1, 1], [6, 6], "keep", [1, 1], [6, 6], "keep"];
  const [ann, bo] = reviewOf({ houseRules: ["rethrow"] }, steps);
  const cost = expect.closeTo(50 * (0.4673581 - 0.4251224), 4);
  expect(ann.mistakes).toMatchObject([{ n: 1, move: { type: "rethrow" }, cost }]);
  expect(sentencesOf(ann)).toEqual([
    "Best: keep. Save your one re-throw for later: keeping wins 47 in 100, and throwing the 2 again only 43.",
  ]);
  expect(summaryOf(ann)).toEqual([
    "Luck gave Ann −23, and choices −2: −25 in all.",
    "Ann chose best 0 times out of 1.",
  ]);
  expect(bo).toMatchObject({ gain: 25, choices: cost, made: 0, mistakes: [] });
});

test("prices a re-throw of the wrong die", () => {
  const [, bo] = reviewOf({ houseRules: ["rethrow"], rolls: 1 }, [[4, 4], "keep", [6, 1], again([0], [1])]);
  expect(sentencesOf(bo)).toEqual([
    "Best: throw the 1 again. It matters which dice you pick up: throwing the 1 again wins 75 in 100, and the 6 only 0.",
  ]);
});

test.each([
  [
    [...leadingBy(2), "double", "drop"],
    1,
    "Best: take. You still win 29 in 100. Taking costs 18.4 on average, and dropping costs 25.",
  ],
  [
    [...leadingBy(5), "double", "take", [1, 1], [1, 1]],
    1,
    "Best: drop. You win only 8 in 100. Taking costs 42.4 on average, and dropping just 25.",
  ],
  [
    [...leadingBy(2), [1, 1], "double", "drop"],
    0,
    "Best: double. You win 71 in 100, enough to play for more: doubling is worth +18.4 on average, and just rolling +9.2.",
  ],
  [[[6, 6], "double", "drop"], 1, expect.stringMatching(/^Best: roll, and do not double/)],
  [[...leadingBy(5), "quit"], 0, "Playing on was better: with chances of 92%, quitting cost 50 on average."],
])("says what was better after %j", (steps, seat, sentence) => {
  expect(sentencesOf(reviewOf({ ...DOUBLE, mode: "computer" }, steps)[seat])).toContainEqual(sentence);
});

test("the rounded parts add up, and mirror each other, also at a half", () => {
  expect(partsOf({ gain: 10, luck: 7.5, choices: 2.5 })).toEqual({ luck: 7, choices: 3 });
  expect(partsOf({ gain: -10, luck: -7.5, choices: -2.5 })).toEqual({ luck: -7, choices: -3 });
});

test("leaves out a game that moved no money", () => {
  expect(reviewOf({}, [[6, 5], again([0], [1]), "quit"])[0]).toMatchObject({ luck: 0, choices: 0, made: 0 });
});

test("luck is what the start, the dice and the coin changed, and the rest is choices", () => {
  const picks = Array.from({ length: 200 }, (_, n) => (n * n) % 7);
  const players = [{ money: 1000 }, { money: 1000 }];
  const { moves, views } = playedBy({ players, houseRules: BOTH, length: 5 }, "review", picks);
  const toA = (view, worth) => (view.turn ? -worth : worth);
  const valueIn = (view) =>
    view.phase === "tied" ? 0 : toA(view, advice(view)[0]?.worth ?? worthOf(view, { type: "throw" }));
  const swings = moves.map((move, n) => {
    const [before, after] = views.slice(n);
    const expected =
      move.type === "flip" || before.phase === "betting" ? 0 : toA(before, worthOf(before, move));
    return (after.result ? after.players[0].gain - before.players[0].gain : valueIn(after)) - expected;
  });
  const [a, b] = review(moves, views);
  expect(views.at(-1).phase).toBe("over");
  expect(a.luck).toBeCloseTo(sum(swings), 9);
  expect([a.luck + a.choices, b.luck]).toEqual([expect.closeTo(a.gain, 9), -a.luck]);
  expect(a.mistakes.length).toBe(a.made - a.best);
  expect(a.mistakes.map(({ cost }) => cost)).toEqual(
    a.mistakes.map(({ cost }) => cost).sort((x, y) => y - x),
  );
});
