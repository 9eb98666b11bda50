import { expect, test } from "vitest";
import { openTab, storedGames } from "../../../test/tab-helpers.ts";
import { nextPlan, seededPlan } from "../../core/game.ts";
import { uniqueSix } from "../../games/unique-six/definition.ts";
import { recast, withHint } from "../../table/save.ts";

const PLAN = { game: "unique-six", setup: { mode: "shared", players: [{ name: "Ann" }], starts: 0 } };
const THROW = { type: "throw", seat: 0 };
const outcomes = async (...jobs) =>
  (await Promise.allSettled(jobs)).map(({ reason }) => reason?.code ?? "made");

async function tableInNewTab() {
  const table = new (await openTab()).LocalTable(uniqueSix, "unique-six");
  await table.catchUp();
  return table;
}

async function twoTables() {
  const first = await tableInNewTab();
  await first.start(PLAN);
  return [first, await tableInNewTab()];
}

test("a move is stored before it shows", async () => {
  const tab = await openTab();
  const table = new tab.LocalTable(uniqueSix, "unique-six");
  await table.start(PLAN);
  const storedWhenShown = new Promise((resolve) =>
    table.latest.watch(() => resolve(tab.stateOf("unique-six").game.stored)),
  );
  await table.play(THROW);
  expect(await storedWhenShown).toBe(1);
});

test("a doubled press is one throw", async () => {
  const [table] = await twoTables();
  expect(await outcomes(table.play(THROW, 0), table.play(THROW, 0))).toEqual(["made", "stale"]);
  expect(await storedGames()).toMatchObject([{ moveCount: 1 }]);
});

test("a press that waits for a new game is not made in it", async () => {
  const [table] = await twoTables();
  expect(await outcomes(table.start(PLAN), table.play(THROW, 0))).toEqual(["made", "stale"]);
  expect(await storedGames()).toMatchObject([{ moveCount: 0 }]);
});

test("the tab that throws second shows the first one's throw", async () => {
  const [a, b] = await twoTables();
  expect(await outcomes(a.play(THROW, 0), b.play(THROW, 0))).toEqual(["made", "stale"]);
  expect(b.latest.value).toEqual(a.latest.value);
});

test("the tab that starts second shows the first one's game", async () => {
  const [a, b] = await twoTables();
  await Promise.all([a.start(PLAN), b.start(PLAN)]);
  expect(b.latest.value).toEqual(a.latest.value);
  expect(await storedGames()).toHaveLength(1);
});

test("a table that nobody asked for shows once, before it is stored, and a press waits for it", async () => {
  const tab = await openTab();
  const table = new tab.LocalTable(uniqueSix, "unique-six");
  const seen = [];
  table.latest.watch(({ n }) => {
    seen.push([n, tab.stateOf("unique-six").game?.stored]);
    if (n === 0) table.play(THROW, 0);
  });
  await table.start(PLAN, true);
  await table.catchUp();
  expect(seen).toEqual([
    [0, undefined],
    [1, 1],
  ]);
});

test("a table that nobody asked for gives way to another tab's, and takes no press with it", async () => {
  const [a, b] = [await tableInNewTab(), await tableInNewTab()];
  await a.start(PLAN);
  await a.play(THROW);
  const pressed = new Promise((resolve) => b.latest.watch(({ n }) => n === 0 && resolve(b.play(THROW))));
  expect(await outcomes(b.start(PLAN, true), pressed)).toEqual(["made", "stale"]);
  expect(b.save()).toEqual(a.save());
  expect(await storedGames()).toMatchObject([{ moveCount: 1 }]);
});

test.each([
  ["before", (move, recast) => [move(), recast()]],
  ["after", (move, recast) => [recast(), move()]],
])("a move %s another tab's new character keeps both", async (_, race) => {
  const [a, b] = await twoTables();
  const players = [{ name: "Bo", character: "owl" }];
  await Promise.all(
    race(
      () => a.play(THROW),
      () => b.amend((header) => recast(header, players)),
    ),
  );
  expect(await storedGames()).toMatchObject([{ moveCount: 1, header: { setup: { players } } }]);
});

test("another tab's move keeps the mark of a hint, and the next game has none", async () => {
  const [a, b] = await twoTables();
  await a.amend(withHint);
  await outcomes(b.play(THROW));
  await b.play(THROW);
  expect(await storedGames()).toMatchObject([{ header: { setup: { hinted: true } } }]);
  const { header } = b.latest.value;
  for (const { setup } of [nextPlan(header), seededPlan(header, "x")]) expect(setup.hinted).toBeUndefined();
});

test("only a game that is over is cleared away, and it is kept", async () => {
  const [a, b] = await twoTables();
  await a.play(THROW);
  await b.clearIfOver();
  expect(b.latest.value.n).toBe(1);
  await a.play({ type: "quit", seat: 0 });
  await b.clearIfOver();
  expect((await tableInNewTab()).latest.value).toBeNull();
  expect(await storedGames()).toMatchObject([{ moveCount: 2 }]);
});
