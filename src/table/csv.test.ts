import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { nextMove } from "../core/game.ts";
import { spoken } from "../i18n/language.ts";
import { scriptedChance } from "../index.ts";
import { CsvGames, csvHead, csvLine, csvRecord } from "./csv.ts";
import { newHeader } from "./save.ts";
import { openTable } from "./table.ts";

function played(game, setup, faces, throws = faces.length) {
  const header = { ...newHeader({ game, setup: { mode: "shared", ...setup } }), id: "g", startedAt: "then" };
  const table = openTable(header, scriptedChance(faces));
  while (table.moves.length < throws) table.play(nextMove(table.position()));
  return table.save();
}

afterEach(() => Object.assign(spoken, { code: "en", locale: "en" }));

const linesOf = async (save, games = new CsvGames()) =>
  (await games.linesOf(save)).split("\r\n").slice(0, -1);

test("a file begins with a byte order mark and the columns", () => {
  expect(csvHead()).toBe("\ufeffid,started_at,game,number,name,won,score,money,faces,ended\r\n");
});

test("a match has a row for each player in each settled game", async () => {
  const players = ["Ann", "مريم"].map((name) => ({ name, money: 100 }));
  const save = played("dice-roller", { players, dice: 2, rolls: 1 }, [2, 5, 3, 3, 1, 1, 6, 4, 2, 2], 5);
  expect(await linesOf(save)).toEqual([
    "g,then,dice-roller,1,Ann,1,7,125,2 5,dice",
    "g,then,dice-roller,1,مريم,0,6,75,3 3,dice",
    "g,then,dice-roller,2,Ann,0,2,100,1 1,dice",
    "g,then,dice-roller,2,مريم,1,10,100,6 4,dice",
  ]);
});

test("a race has each player's own faces, and no rows until it is won", async () => {
  const race = { players: [{ name: "Ann" }, { name: "Bo" }], starts: 0 };
  const faces = [1, 6, 2, 6, 3, 5, 4, 5, 5, 1, 6];
  expect(await linesOf(played("unique-six", race, faces))).toEqual([
    "g,then,unique-six,1,Ann,1,6,,1 2 3 4 5 6,dice",
    "g,then,unique-six,1,Bo,0,5,,6 6 5 5 1,dice",
  ]);
  expect(await linesOf(played("unique-six", race, faces, 10))).toEqual([]);
});

const PAIR = { players: ["Ann", "Bo"].map((name) => ({ name, money: 100 })), dice: 1, rolls: 1 };

test("the last column says what settled a game", async () => {
  const save = played("dice-roller", PAIR, [3, 3]);
  const endings = async (each) => (await linesOf(each)).map((line) => line.split(",").at(-1));
  const table = openTable(
    { ...save, setup: { ...save.setup, mode: "computer" } },
    scriptedChance([3, 3, 1], ["heads"]),
  );
  for (const _ of [1, 2, 3, 4]) table.play(nextMove(table.position()));
  table.play({ type: "quit", seat: 0 });
  expect(await endings(table.save())).toEqual(["coin", "coin", "quit", "quit"]);
  const dropped = JSON.parse(readFileSync("samples/save-v1-house-rules.json", "utf8"));
  expect((await endings(dropped)).at(-1)).toBe("drop");
});

test("a match that went two ways has its common games once, and all the others", async () => {
  const games = new CsvGames();
  const numbers = async (faces) =>
    (await linesOf(played("dice-roller", PAIR, faces), games)).map((line) => line.split(",")[3]).join("");
  expect(await numbers([1, 2, 6, 3, 4, 5])).toBe("112233");
  expect(await numbers([1, 2, 5, 3, 4, 5])).toBe("2233");
  expect(await numbers([1, 2])).toBe("");
  expect(games.count).toBe(5);
});

test.each([
  ["en-GB", "a,0.5"],
  ["de-DE", "a;0,5"],
  ["de-CH", "a;0.5"],
  ["es-ES", "a;0,5"],
  ["es-MX", "a,0.5"],
  ["zh-CN", "a,0.5"],
  ["ar-EG", "a,0.5"],
])("a spreadsheet in %s gets %s", (locale, record) => {
  Object.assign(spoken, { code: locale.slice(0, 2), locale });
  expect(csvRecord(["a", 0.5])).toBe(record);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+x", "'+x"],
  ["-x", "'-x"],
  ["@x", "'@x"],
  ["007", "'007"],
  ["Jan 5", "'Jan 5"],
  ["3 PM", "'3 PM"],
  ["Mary 2", "Mary 2"],
  ["1/2", "'1/2"],
  ["1e3", "'1e3"],
  ["True", "'True"],
  ['Lee, "Al"', '"Lee, ""Al"""'],
  ["a;b", '"a;b"'],
  ["2Pac", "2Pac"],
  ["李 🐺", "李 🐺"],
])("the name %s stays text", (name, cell) => {
  const row = { id: "g", startedAt: "", game: "x", number: 1, name, isWinner: true, score: 6, faces: [] };
  expect(csvLine({ ...row, ended: "dice" })).toBe(`g,,x,1,${cell},1,6,,,dice\r\n`);
});
