import fc from "fast-check";
import { expect, test } from "vitest";
import { CODES, readCatalogue } from "../../scripts/catalogue.mjs";
import { ruin } from "../experiments/ruin.ts";
import { sixFaces } from "../experiments/six-faces.ts";
import { twoDice } from "../experiments/two-dice.ts";
import { MOST_CHARACTERS, readBox } from "./box.ts";
import { MOST_RESULTS } from "./results.ts";

const told = (text, experiment = sixFaces) =>
  readBox(text, experiment).map(
    (line) => line.message ?? line.map(({ name, outcome }) => `${name} ${outcome}`.trim()).join(),
  );

test.each(
  Object.entries({
    "12,9,20": ["12 9 20", "12,9,20", " 12, 9; 20", "12\t9\t20", "１２、９、２０", "١٢، ٩، ٢٠", "12.0 9 20"],
    "Jo 8,Jo 10": ["Jo 8,10", "Jo 8 10", "Jo: 8, 10", "Jo:8,10", "Jo, 8, 10", "Jo - 8 10", "Jo = 8 10"],
    "Ann Lee 12": ["Ann Lee 12", "Ann Lee,12", "Ann Lee;12", "Ann Lee\t12"],
    "Red Team 7 12": ["Red Team 7: 12"],
    "第7组 12": ["第7组：12"],
    "小红 9,小红 17": ["小红9，17", "小红，9，17"],
    "عمر 9,عمر 17": ["عمر ٩، ١٧", "\u200fعمر ٩،١٧"],
  }).flatMap(([read, lines]) => lines.map((line) => [line, read])),
)("%j is read as %s", (line, read) => expect(told(line)).toEqual([read]));

test.each(CODES)("the examples in %s are read, and so are the board's own words", (code) => {
  const read = (key, experiment) =>
    readBox(readCatalogue(code).get(`experiments.${key}`), experiment)
      .flat()
      .map(({ outcome }) => outcome);
  expect(read("sixFacesExample", sixFaces)).toEqual([12, 9, 17, 21]);
  expect(read("twoDiceExample", twoDice)).toEqual([5, 9, 4, 11]);
  expect(read("ruinExample", ruin).join("")).toMatch(/^101?0$/);
  expect([read("won", ruin), read("lost", ruin)]).toEqual([[1], [0]]);
});

test("two dice take the totals from 2 to 12", () => {
  const refused = expect.stringContaining("from 2 to 12");
  expect(told("2 12\n1\n13\n0", twoDice)).toEqual(["2,12", refused, refused, refused]);
});

test.each(
  Object.entries({
    "1,0,1": ["1 0 1", "won lost won", "Won, lost, won", "WON;Lost;١", "赢，输，赢"],
    "Ann Lee 1,Ann Lee 0": ["Ann Lee won lost", "Ann Lee: 1, 0", "Ann Lee - Gewonnen, verloren"],
    "Victoria 1": ["Victoria ganó", "Victoria 1", "Victoria,gano\u0301"],
    "Ji Won 0": ["Ji Won: lost", "Ji Won: 0"],
    "Team 1 1": ["Team 1: won"],
  }).flatMap(([read, lines]) => lines.map((line) => [line, read])),
)("for Ruin, %j is read as %s", (line, read) => expect(told(line, ruin)).toEqual([read]));

test.each([
  "Ann 2",
  "Ann w",
  "Ann not won",
  "Ana no ganó",
  "Ji Won lost",
  "Team 1 won",
  "Ann won, Bo lost",
  "Ann won 3",
  "Ann: nearly won",
])("for Ruin, %j is not guessed at", (line) =>
  expect(told(line, ruin)).toEqual([expect.stringMatching(/won.*lost/)]),
);

test.each([
  ...["Ann 14 (guessed 10)", "Ann 14 guessed: 10", "Ann 12, Bo 9", "Ann 12, Bo: 9", "Zoé;11;14", "Ann,14,7"]
    .concat(
      "12 x3",
      "12: 8",
      "10:30",
      "25 December",
      "12/9/20",
      "-12",
      "Ann -12",
      "1O",
      "1e3",
      "R2D2 12",
      "Bo",
    )
    .map((line) => [line, /is not counted. Write numbers alone/]),
  ["Bo 12, 5", /5 rolls cannot be/],
  ["12.5", /fraction/],
  ["1001", /6 to 1,000/],
  [`${"x".repeat(25)} 12`, /too long/],
])("%j is not counted, and the other lines are", (line, cause) => {
  expect(told(`8\n\n${line}\r\n9`)).toEqual(["8", "", expect.stringMatching(cause), "9"]);
});

test("what passes a limit is refused", () => {
  expect(told("12\n".repeat(MOST_RESULTS + 5)).slice(MOST_RESULTS - 1)).toEqual([
    "12",
    expect.stringContaining("20,000"),
  ]);
  expect(told("1".repeat(MOST_CHARACTERS + 1))).toEqual([expect.stringContaining("2,000,000")]);
});

test("a long name before many numbers is refused once, and not copied for each", () => {
  expect(told(`12\n${"a ".repeat(25_000)}${"7 ".repeat(24_999)}`)).toEqual([
    "12",
    expect.stringMatching(/too long/),
  ]);
});

test("no line bears on another", () => {
  const line = fc.string({ unit: fc.constantFrom(...'0126 ,;:"\t-.aé|', "Rolls", "Name"), maxLength: 12 });
  const property = fc.property(line, line, (a, b) => {
    expect(told(`${a}\n${b}`)).toEqual([...told(a), ...told(b)]);
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});
