import { afterEach, describe, expect, test } from "vitest";
import { ruin } from "../experiments/ruin.ts";
import { sixFaces } from "../experiments/six-faces.ts";
import { twoDice } from "../experiments/two-dice.ts";
import { spoken } from "../i18n/language.ts";
import { isTable } from "./cells.ts";
import { textOf } from "./decoding.ts";
import { csvOfResults, MOST_RESULTS } from "./results.ts";
import { countOf, needsTicks, readTable, rowsInDoubt } from "./tables.ts";

const told = (table) => countOf(table).results.map(({ name, outcome }) => `${name} ${outcome}`.trim());
const read = (text, experiment = sixFaces) => readTable(text, "", experiment);
const ticked = (table, results) => ({ ...table, ticks: { ...table.ticks, results } });

afterEach(() => Object.assign(spoken, { code: "en", locale: "en" }));

describe.each([",", ";", "\t", "|"])("a class's table with %j between its cells", (separator) => {
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const write = (rows, quote = (cell) => (/[",;\n]/.test(cell) ? quoted(cell) : cell)) =>
    rows.map((row) => row.map(quote).join(separator)).join("\n");
  const each = (change) => (rows) => write(rows.map(change));
  const WAYS = {
    "as it is": write,
    "CRLF and a last line end": (rows) => `${write(rows)}\n`.replaceAll("\n", "\r\n"),
    "CR alone": (rows) => write(rows).replaceAll("\n", "\r"),
    "every cell quoted": (rows) => write(rows, quoted),
    "no headings": (rows) => write(rows.slice(1)),
    "Excel's note on the separator": (rows) => `sep=${separator}\n${write(rows)}`,
    "a title": (rows) => `Class 7B, 25 December; room 12\n\n${write(rows)}`,
    "a title that is padded with cells": (rows) => write([["Year 8", "", ""], ["", "", ""], ...rows]),
    "a year above the headings": (rows) => write([["2026"], ["Year", "2026"], ...rows]),
    "empty rows": (rows) => write(rows.flatMap((row) => [row, [], ["", "", ""]])),
    "empty columns": each((row) => ["", ...row, "", ""]),
    "short rows": each((row) => (row.at(-1) ? row : row.slice(0, -1))),
    "padded cells": each((row) => row.map((cell) => ` ${cell}\u00a0`)),
    "decimal points": each((row) => row.map((cell) => cell.replace(/^\d+$/, "$&.00"))),
    "decimal commas": each((row) => row.map((cell) => cell.replace(/^\d+$/, "$&,0"))),
    "Arabic digits": each((row) => row.map((cell) => (cell === "14" ? "١٤" : cell))),
    "a pupil who was away": (rows) => write(rows.toSpliced(2, 0, ["Dee", "", ""]).concat([["Ed", "absent"]])),
    "a total and a mean": (rows) => write([...rows, ["Total", "43"], ["Average", "14"]]),
    "its headings twice": (rows) => write(rows.toSpliced(3, 0, rows[0])),
  };
  const ROWS = [
    ["Name", "Rolls", "Notes"],
    ["Ann", "14", "slow start\nno six until late"],
    ['Lee, "Al"', "9", ""],
    ["Cy", "20", "fine; quick"],
  ];
  const RIGHT = ["Ann 14", 'Lee, "Al" 9', "Cy 20"];

  test.each(Object.keys(WAYS))("counts at once: %s", (way) => {
    const text = WAYS[way](ROWS);
    expect([isTable(text, sixFaces), told(read(text))]).toEqual([true, RIGHT]);
  });

  test.each(Object.keys(WAYS))("waits for a tick beside ages: %s", (way) => {
    const table = read(WAYS[way](ROWS.map((row, at) => row.with(2, at ? "11" : "Age"))));
    expect([needsTicks(table), told(table), told(ticked(table, [1]))]).toEqual([true, [], RIGHT]);
  });
});

test.each([
  ["Name,Attempts,Minutes\nAnn,14,7", 1, ["Ann 14"]],
  ["Prénom;Âge;Lancers\nZoé;11;14", 2, ["Zoé 14"]],
  ["Name Age Rolls\nAnn Lee 11 14", 2, ["Ann Lee 14"]],
  ["Age,Rolls\n11,14", 1, ["14"]],
  ["Würfe\n12,0\n9,0", 0, ["12", "9"]],
  ["Results\nJo 8,10\nAl 9,12", 1, ["Jo 8 10", "Al 9 12"]],
  ["Ann 14 (guessed 10)\nBo 9\nCy, 12", 1, ["Cy 12"]],
  ["Name,Rolls\nPupil 7,12", 1, ["Pupil 7 12"]],
  ["Name,Age,Rolls\nAnn,11,\nBo,12,", 2, []],
  ["11\t14", 1, ["14"]],
  ["Class,8\nName,Rolls\nAnn,14\nBo,9", 1, ["Ann 14", "Bo 9"]],
  ["Name,Age,Result\nAnn,11,14 rolls", 2, []],
])("%j is in doubt, and counts only what is ticked", (text, column, right) => {
  const table = read(text);
  expect([isTable(text, sixFaces), told(table), told(ticked(table, [column]))]).toEqual([true, [], right]);
});

test.each([
  ["Rolls\n12\n9", ["12", "9"]],
  ['Name,Rolls,Notes\nAnn,14,"slow start\nno six until roll 13"', ["Ann 14"]],
  ["Ann 12\nBo 9", ["Ann 12", "Bo 9"]],
  ["Name, Rolls\nAnn, 12\nBo, 9", ["Ann 12", "Bo 9"]],
  ["| Name | Rolls |\n|---|---|\n| Ann | 12 |", ["Ann 12"]],
  ['Name,Rolls,Notes\nAnn,12,"slow\nBo,9,', ["Ann 12", "Bo 9"]],
  [`Name,Rolls\n${"x".repeat(30)},12`, [`${"x".repeat(30)} 12`]],
])("the file %j counts at once", (text, right) => expect(told(read(text))).toEqual(right));

test("a file of typed lines loses none of a pupil's results", () => {
  const table = read("Ann 9, 17\nBo 8, 12\nCy 20");
  expect([told(table), told(ticked(table, [1, 2]))]).toEqual([
    [],
    ["Ann 9", "Ann 17", "Bo 8", "Bo 12", "Cy 20"],
  ]);
});

test.each([
  "12 9 20",
  "Ann 12\nBo 9, 17\n21",
  "Ann 14 (guessed 10)\nBo 9, 17",
  "Ann 12, Bo 9\nCy 8",
  "Rolls\n12",
])("%j belongs in the box", (text) => expect(isTable(text, sixFaces)).toBe(false));

test.each([
  [
    "zh",
    "d0d5c3fb2cb4cecafd0d0ad0a1c3f72c31320d0ad0a1baec2c390d0acdf5967c2c3230",
    "姓名,次数\n小明,12\n小红,9\n王東,20",
  ],
  ["ar", "c7e1c7d3e33bc7e1d1e3edc7ca0d0ae3d1ede33b31320d0adae3d13b39", "الاسم;الرميات\nمريم;12\nعمر;9"],
  ...["Name;Würfe\nZoë;12\nJosé;9\nJörg;20", "Jürgen,12\nZoé,9", "Zoé|12\nAndré|9"].flatMap((text) => [
    ["de", Buffer.from(text, "latin1").toString("hex"), text],
    ["de", Buffer.from(text).toString("hex"), text],
  ]),
  ["en", Buffer.from("Zoë\ufffd,12").toString("hex"), "Zoë\ufffd,12"],
  ["en", Buffer.from("\ufeff明\t12\n红\t9", "utf16le").toString("hex"), "明\t12\n红\t9"],
])("file %# is the table that its UTF-8 is, and counts the same for every reader", (own, hex, text) => {
  const tableFor = (language) => read(textOf(Buffer.from(hex, "hex"), language));
  const rolls = (table) => countOf(table).results.map((result) => result.outcome);
  expect([tableFor(own), tableFor("en")]).toEqual([read(text), read(text)]);
  for (const language of ["es", "zh", "ar"]) expect(rolls(tableFor(language))).toEqual(rolls(read(text)));
});

test.each([
  [",43", [4]],
  [",99", [4]],
  ["Total rolls,43\nAvg.,14.3\nMost,20", [4, 5, 6]],
  ["Gesamtergebnis,43", [4]],
  ["平均分,14", [4]],
  ["Sum,11", []],
])("under three results, %j has the rows %j in doubt", (end, rows) => {
  const table = read(`Name,Rolls\nAnn,14\nBo,9\nCy,20\n${end}`);
  expect([rowsInDoubt(table), table.ticks.skipped]).toEqual([rows, [0, ...rows]]);
});

test("a ticked row with no result is named", () => {
  const { problems } = countOf(ticked(read("Ann 14 (guessed 10)\nBo 9\nCy, 12"), [1]));
  expect(problems.map(({ refusal }) => refusal.message)).toEqual([
    expect.stringContaining('"Bo 9" has no result'),
  ]);
});

test("a cell that cannot be is named, and the others count", () => {
  const { results, problems } = countOf(read("Name;Rolls\nAnn;5\nBo;12,7\nCy;9"));
  expect(results).toHaveLength(1);
  expect(problems.map(({ row, refusal }) => `${row} ${refusal.message}`)).toEqual([
    expect.stringMatching(/^1 5 rolls cannot be/),
    expect.stringMatching(/^2 .*fraction/),
  ]);
});

test.each(["en", "de"])("Sixfold's own file in %s is read back, without other games", (code) => {
  Object.assign(spoken, { code, locale: code });
  const names = ["Ann", "=1+1", "007", 'a, "b"', "a;b", ""];
  const results = names.map((name, n) => ({
    id: `${n}`,
    startedAt: "",
    experiment: "six-faces",
    name,
    outcome: 6 + n,
    faces: [],
  }));
  const others =
    "m,t,dice-roller,1,Ann,1,19,90,6 6\nr,t,unique-six,1,Ann,1,6,,1\nr,t,unique-six,1,Bo,0.0,7,,1";
  const count = countOf(read(csvOfResults(results) + others.replaceAll(",", code === "de" ? ";" : ",")));
  expect([count.results, count.problems.map(({ row }) => row)]).toEqual([results, [7, 8, 9]]);
});

test.each([
  ["a workbook", "PK\u0003\u0004\0\0", /CSV UTF-8/],
  ["words alone", "Name,Rolls", /No cell/],
  ["too many columns", "12\t".repeat(50_000), /200 columns/],
  ["too much text", "12\n".repeat(700_000), /2,000,000/],
])("%s is refused with its cause", (_, text, cause) => expect(() => read(text)).toThrow(cause));

test("a table counts up to the limit, and says so", () => {
  const { results, problems } = countOf(read("12\n".repeat(MOST_RESULTS + 10)));
  expect([results.length, problems[0].refusal.message]).toEqual([
    MOST_RESULTS,
    expect.stringContaining("20,000"),
  ]);
});

test.each([
  "Name,Result\nAnn,won\nBo,lost\nCy,lost",
  "Name,Won\nAnn,Won\nBo,Lost\nCy,Lost",
  "Who;Won\nAnn;1\nBo;0\nCy;0",
  "Ann\tgewonnen\nBo\tverloren\nCy\tverloren",
  "Name,Result\nAnn,1\nBo,0\nCy,0\nTotal,1",
])("for Ruin, the table %j counts at once", (text) => {
  expect(told(read(text, ruin))).toEqual(["Ann 1", "Bo 0", "Cy 0"]);
  expect(isTable(text, ruin)).toBe(true);
});

test("a class's file ends in the experiment and the guess, and each row is read into its own experiment", () => {
  const results = [
    { experiment: "two-dice", id: "a", startedAt: "", name: "Ann", outcome: 3, faces: [1, 2] },
    { experiment: "ruin", id: "b", startedAt: "", name: "Ann", outcome: 0, faces: [1, 2, 1, 2] },
  ];
  const csv = csvOfResults(results, [{ experiment: "ruin", name: "Ann", guess: 40 }]);
  expect(csv.trim().split("\r\n")).toEqual([
    expect.stringMatching(/,experiment,guess$/),
    "a,,dice-roller,1,Ann,,3,,1 2,dice,two-dice,",
    "b,,dice-roller,1,Ann,0,0,,1 2 1 2,dice,ruin,40",
  ]);
  for (const experiment of [sixFaces, twoDice, ruin])
    expect(countOf(read(csv, experiment))).toEqual({ results, problems: [] });
});
