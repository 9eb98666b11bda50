import { expect, test, vi } from "vitest";
import { scriptedChance } from "../../../core/chance.ts";
import { nextMove } from "../../../core/game.ts";
import { newHeader } from "../../../table/save.ts";
import { openTable } from "../../../table/table.ts";
import { isSummary, summaryOf } from "../../storage/entries.ts";
import { detailsOf } from "./details.ts";
import { allContests, recordOf, recordsBrokenBy } from "./records.ts";

// Screens need a document, and their words do not.
vi.mock("../../games/dice-roller/review/review.tsx", () => ({}));

const [FEWEST, FASTEST, STREAK] = allContests();
const plain = (text) => text.replace(/[\u2066-\u2069]/g, "");

/** An entry for a game in which these faces were thrown, and which seat 0 then quit if it is not over. */
function entry(game, setup, digits, marks = {}) {
  const header = newHeader({ game, setup: { mode: "shared", ...setup } });
  const faces = [...digits.replaceAll(" ", "")].map(Number);
  const table = openTable(header, scriptedChance(faces));
  for (const _ of faces) table.play(nextMove(table.position()));
  if (table.view().phase !== "over") table.play({ type: "quit", seat: 0 });
  return { header, summary: summaryOf(table), ...marks };
}

const players = (extra) => ["Ann", "Bo"].map((name) => ({ name, ...extra }));
const solo = (faces, marks, setup) =>
  entry("unique-six", { players: [{ name: "Ann" }], ...setup }, faces, marks);
const race = (faces, mode = "shared") => entry("unique-six", { players: players(), mode }, faces);
const match = (faces, mode = "shared") =>
  entry("dice-roller", { players: players({ money: 40 }), dice: 1, rolls: 1, mode }, faces);

test("a summary tells a match", () => {
  const { summary } = match("61 16 16 16 61");
  expect(summary).toMatchObject({
    over: true,
    winner: 1,
    scores: [30, 50],
    games: 5,
    series: { streaks: [1, 3], gains: [0, 10, 0, -10, -20, -10] },
    faces: [
      [3, 0, 0, 0, 0, 2],
      [2, 0, 0, 0, 0, 3],
    ],
  });
  expect(isSummary(summary)).toBe(true);
  expect([{ ...summary, version: 1 }, { ...summary, scores: null }, undefined].some(isSummary)).toBe(false);
});

test("fewest rolls goes to a finished game of real chance, and on a tie to the older", () => {
  const older = solo("1123456");
  const games = [
    solo("123"),
    solo("123456", { imported: true }),
    solo("123456", {}, { seed: "x", round: 1 }),
    solo("2123456"),
    older,
    solo("14315632"),
  ];
  expect(recordOf(FEWEST, games).game).toBe(older);
  expect(recordOf(FEWEST, games).score).toBe(7);
  expect(recordOf(FASTEST, games)).toBeUndefined();
});

test("only a record that is beaten is news", () => {
  const [old, tie, better] = ["1123456", "2123456", "123456"].map((faces) => solo(faces));
  const news = (...games) => recordsBrokenBy(games[0].header.id, games).map((write) => write());
  expect(news(better, tie, old)).toEqual(["A new best! All six in 6 rolls beats 7."]);
  expect([news(old), news(tie, old), news(old, better)]).toEqual([[], [], []]);
  expect(news(match("16 16"), match("61"))).toEqual(["A new best! Bo won 2 games in a row, which beats 1."]);
});

test("the computer sets no record, and neither does a forfeit", () => {
  const faces = "11 12 13 14 15 16";
  expect(recordOf(FASTEST, [race(faces)])).toMatchObject({ score: 6, seat: 1 });
  expect(recordOf(FASTEST, [race(faces, "computer"), { ...race("11", "online"), seat: 1 }])).toBeUndefined();

  const games = "61 16 16 16 61";
  expect(recordOf(STREAK, [match(games)])).toMatchObject({ score: 3, seat: 1 });
  expect(recordOf(STREAK, [match(games, "computer")])).toMatchObject({ score: 1, seat: 0 });
});

const unequal = [
  { name: "Ann", money: 40 },
  { name: "Bo", money: 100 },
];
const comeback = entry("dice-roller", { players: unequal, dice: 1, rolls: 1 }, "61");

test.each([
  [solo("14315632"), "All six in 8 rolls", "Ann"],
  [solo("1", {}, { players: [{ name: "Player 1" }] }), "Stopped after 1 roll", ""],
  [match(""), "Ann against Bo", "No game was finished"],
  [race("11 12 13 14 15 16"), "Bo beat Ann", "All six in 6 rolls"],
  [race("123"), "Ann against Bo", "Quit after 3 rolls together"],
  [race("123", "computer"), "Bo beat Ann", "Quit after 3 rolls together"],
  [match("16"), "Bo beat Ann", "Gained 10 in 1 game"],
  [comeback, "Ann beat Bo", "Gained 10 in 1 game"],
  [match("16 61"), "Ann drew with Bo", "Level after 2 games"],
])("the result of game %#", (game, headline, score) => {
  const told = detailsOf(game.header);
  expect([plain(told.headline(game)), plain(told.score(game))]).toEqual([headline, score]);
});

test("a headline names every seat, the winner first", () => {
  const game = race("11 12 13 14 15 16");
  game.header.setup.players.push({ name: "Cy" });
  expect(plain(detailsOf(race("").header).headline(game))).toBe("Bo beat Ann and Cy");
});
