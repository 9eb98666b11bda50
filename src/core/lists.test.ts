import { expect, test } from "vitest";
import { readCoins, readFaces } from "./lists.ts";

test.each([
  "2,5,3",
  " 2, 5, 3, ",
  "2 5  3",
  "2\t5\r\n3\n",
  "2;5;3",
  "2/5|3",
  "2+5+3",
  "2, 5 & 3",
  "2-5-3",
  "2 – 5 — 3",
  "2- 5- 3",
  "[2, 5, 3]",
  "{2,5},(3)",
  "'2,5,3'",
  "２，５、３",
  "２－５－３",
  "٢،٥؛٣",
])("%j holds the faces 2, 5 and 3", (typed) => {
  expect(readFaces(typed)).toEqual([2, 5, 3]);
});

test.each([
  ["2,7", "7"],
  ["0", "0"],
  ["2,-5", "-5"],
  ["2 −5", "-5"],
  ["2.5", "2.5"],
  ["253", "253"],
  ["2,x", "x"],
])("%j is refused for its %j", (typed, item) => {
  expect(() => readFaces(typed)).toThrow(`A face must be 1, 2, 3, 4, 5 or 6, not "${item}".`);
});

test.each(["heads,tails", "H T", "Head, TAIL", "h-t", '["heads", "tails"]'])(
  "%j is heads, then tails",
  (typed) => {
    expect(readCoins(typed)).toEqual(["heads", "tails"]);
  },
);

test("a coin has no third side", () => {
  expect(() => readCoins("heads,edge")).toThrow('A coin must be heads or tails, not "edge".');
});

test("a blank list is empty", () => {
  expect(readFaces(" , ")).toEqual([]);
  expect(readCoins("")).toEqual([]);
});
