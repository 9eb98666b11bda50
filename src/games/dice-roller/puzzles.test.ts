import { expect, test } from "vitest";
import { matchAfter } from "../../../test/house-helpers.ts";
import { seededChance } from "../../core/seeded.ts";
import { advice, choose } from "../../index.ts";
import { TOPICS, topicOf } from "./coach.ts";
import { nextTopic, positionNumber, puzzlesOf, randomPuzzle } from "./puzzles.ts";

const marginOf = (view) => (advice(view)[0].worth - advice(view)[1].worth) / view.stake;
const isUsual = (view) => ["keep", "throw", "take"].includes(advice(view)[0].move.type);
const dayAt = (number) => new Date(Date.UTC(2027, 0, 1 + number)).toISOString().slice(0, 10);
const YEAR = Array.from({ length: 365 }, (_, number) => puzzlesOf(dayAt(number)));

test("every day of a year has three re-throws and two doubles, the clearest first", () => {
  for (const five of YEAR) {
    expect(five.map((view) => topicOf(view) === "rethrow").sort()).toEqual([false, false, true, true, true]);
    const margins = five.map(marginOf);
    expect(margins).toEqual(margins.toSorted((a, b) => b - a));
    expect(margins[0] <= 0.3 && margins[4] >= 0.03).toBe(true);
    for (const view of five) expect(view).toMatchObject({ dice: 2, rolls: 3, bet: 10, betLimit: 1000 });
  }
});

test("in any 31 days no position comes twice, and the usual step is best in about half", () => {
  for (let start = 0; start + 31 <= YEAR.length; start++) {
    const month = YEAR.slice(start, start + 31).flat();
    expect(new Set(month.map(positionNumber)).size).toBe(155);
    expect(Math.abs(month.filter(isUsual).length / 155 - 0.5)).toBeLessThan(0.12);
  }
});

test("a day's five follow from its date, in every release", () => {
  expect(puzzlesOf("2027-01-01")).toEqual(YEAR[0]);
  expect(
    YEAR[0].map(({ phase, throws }) => `${phase} ${throws.map((own) => own.flat().join("")).join("/")}`),
  ).toMatchInlineSnapshot(`
    [
      "throwing 45/62",
      "throwing 4412/26",
      "choosing 1414/2323",
      "choosing 32/",
      "choosing 14/",
    ]
  `);
});

test("a better player scores more over the year", () => {
  const scoreOf = (level) =>
    YEAR.flat().filter((view) => JSON.stringify(choose(view, level)) === JSON.stringify(advice(view)[0].move))
      .length / YEAR.length;
  const scores = [
    YEAR.flat().filter(isUsual).length / YEAR.length,
    ...["easy", "good", "perfect"].map(scoreOf),
  ];
  expect(scores.map((score) => score.toFixed(2))).toMatchInlineSnapshot(`
    [
      "2.42",
      "2.09",
      "3.76",
      "5.00",
    ]
  `);
});

test("a double that is to be answered is the position that the rules give", () => {
  const chance = seededChance("take");
  const puzzles = Array.from({ length: 40 }, () => randomPuzzle("take", chance));
  const plain = puzzles.filter(({ owner, rethrows }) => owner === null && rethrows.every(Boolean));
  expect(plain.length).toBeGreaterThan(0);
  for (const view of plain) {
    const throws = view.throws[0].flatMap((faces, roll) => [faces, view.throws[1][roll]]).filter(Boolean);
    const { view: played } = matchAfter({ players: [{ money: 1000 }, { money: 1000 }] }, [
      ...throws.flatMap((faces) => [faces, "keep"]),
      "double",
    ]);
    expect(view).toEqual({ ...played, bet: 10, stake: 10, players: view.players });
  }
});

test.each(TOPICS)("practice deals puzzles about %s, with either answer", (topic) => {
  const chance = seededChance(topic);
  const puzzles = Array.from({ length: 20 }, () => randomPuzzle(topic, chance));
  expect(new Set(puzzles.map(topicOf))).toEqual(new Set([topic]));
  expect(new Set(puzzles.map(isUsual)).size).toBe(2);
});

test("practice deals most of the weakest kind, and some of each", () => {
  const marks = { rethrow: Array(20).fill(true), double: Array(20).fill(false), take: [true, false] };
  const dealt = Array.from({ length: 100 }, (_, at) => nextTopic(marks, at / 100));
  expect(TOPICS.map((topic) => dealt.filter((each) => each === topic).length)).toEqual([4, 63, 33]);
});
