/** Tables that a server has stored with house rules, or with more than two seats. */
import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DONE, eventually, visit } from "./online-client.ts";
import { hosted, sqlite } from "./online-helpers.ts";

/** Each digit, 32 times, is the key of one who was at the table. */
async function backAt(table, digits) {
  const database = await sqlite.create();
  copyFileSync(new URL("../samples/server-v2-tables.db", import.meta.url), database);
  const { address } = await hosted(database, { SIXFOLD_KEEP_DAYS: "1000000" });
  return Promise.all([...digits].map((digit) => visit(address, table, { key: digit.repeat(32) })));
}

test("a match under house rules comes back to its choice, at the doubled stake", async () => {
  const [ann] = await backAt("7e9604fec370ee56a3bc68fb206eb482", "ab");
  expect(ann.view).toMatchObject({
    players: [{ money: 75 }, { money: 125 }],
    phase: "choosing",
    throws: [[[3, 3]], [[3, 1]]],
    length: 5,
    stake: 50,
    owner: 1,
  });
  expect(await ann.move("keep")).toEqual(DONE);
});

test("a race for three keeps its faces at risk, its score and its latecomer", async () => {
  const [cy, late] = await backAt("7991a3e594584db18c1f8253cf269f99", "cd");
  expect(cy.view).toMatchObject({ turn: 2, out: [0], atRisk: [6] });
  expect(cy.status).toMatchObject({ seat: 2, score: { wins: [0, 0, 1] }, latecomers: [{ name: "مريم" }] });
  expect(late.status.isLatecomer).toBe(true);
  expect(await cy.move("stop")).toEqual(DONE);
});

test("a table that was gathering starts with those who had come", async () => {
  const [ann] = await backAt("aad3218b24b7c76b3675f83f78b025a3", "a");
  expect(await ann.ask({ type: "start" })).toEqual(DONE);
  await eventually(() => ann.view.players).toMatchObject([{ name: "Ann" }, { name: "Bo" }]);
});
