import { expect, test } from "vitest";
import { nextMove } from "../core/game.ts";
import { scriptedChance } from "../index.ts";
import { CSV_HEAD, csvLine } from "./csv.ts";
import { csvOf } from "./csv-rows.ts";
import { openTable } from "./open.ts";
import { newHeader } from "./save.ts";

function played(game, setup, faces, throws = faces.length) {
  const header = { ...newHeader({ game, setup: { mode: "shared", ...setup } }), id: "g", startedAt: "then" };
  const table = openTable(header, scriptedChance(faces));
  while (table.moves.length < throws) table.play(nextMove(table.position()));
  return table.save();
}

const linesOf = async (save) => (await csvOf(save)).split("\r\n").slice(0, -1);

test("a file begins with a byte order mark and the columns", () => {
  expect(CSV_HEAD).toBe("\ufeffid,started_at,game,number,name,won,score,money,faces\r\n");
});

test("a match has a row for each player in each settled game", async () => {
  const players = ["Ann", "مريم"].map((name) => ({ name, money: 100 }));
  const save = played("dice-roller", { players, dice: 2, rolls: 1 }, [2, 5, 3, 3, 1, 1, 6, 4, 2, 2], 5);
  expect(await linesOf(save)).toEqual([
    "g,then,dice-roller,1,Ann,1,7,125,2 5",
    "g,then,dice-roller,1,مريم,0,6,75,3 3",
    "g,then,dice-roller,2,Ann,0,2,100,1 1",
    "g,then,dice-roller,2,مريم,1,10,100,6 4",
  ]);
});

test("a race has each player's own faces, and no rows until it is won", async () => {
  const race = { players: [{ name: "Ann" }, { name: "Bo" }], starts: 0 };
  const faces = [1, 6, 2, 6, 3, 5, 4, 5, 5, 1, 6];
  expect(await linesOf(played("unique-six", race, faces))).toEqual([
    "g,then,unique-six,1,Ann,1,6,,1 2 3 4 5 6",
    "g,then,unique-six,1,Bo,0,5,,6 6 5 5 1",
  ]);
  expect(await linesOf(played("unique-six", race, faces, 10))).toEqual([]);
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
  expect(csvLine(row)).toBe(`g,,x,1,${cell},1,6,,\r\n`);
});
