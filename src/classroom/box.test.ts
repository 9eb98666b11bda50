import fc from "fast-check";
import { expect, test } from "vitest";
import { CODES, readCatalogue } from "../../scripts/catalogue.mjs";
import { MOST_CHARACTERS, readBox } from "./box.ts";
import { MOST_RESULTS } from "./results.ts";

const told = (text) =>
  readBox(text).map(
    (line) => line.message ?? line.map(({ name, rolls }) => `${name} ${rolls}`.trim()).join(),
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

test.each(CODES)("the example in %s is read", (code) => {
  const results = readBox(readCatalogue(code).get("class-board.example")).flat();
  expect(results.map(({ rolls }) => rolls)).toEqual([12, 9, 17, 21]);
});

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
