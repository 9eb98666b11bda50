import { readFileSync } from "node:fs";
import { expect, test } from "./helpers/test.ts";

const README = readFileSync(new URL("../README.md", import.meta.url), "utf8");
const PLAYED_BEFORE = { dice: 5, rolls: 1, money: [7, 900] };

function routeOf(label) {
  return README.match(new RegExp(`\\[${label}\\]\\(http://127.0.0.1:6166/#/(.+)\\)`))[1];
}

test("the README's link to a tie", async ({ app }) => {
  await app.begin(routeOf("a tie in the first game"), PLAYED_BEFORE);
  await app.throwDice(6);
  await expect(app.flip).toBeEnabled();
});

test("the README's link to a ruin", async ({ app }) => {
  await app.begin(routeOf("a ruin in four games"), PLAYED_BEFORE);
  await app.throwDice(4 * 6);
  await expect(app.money).toHaveText(["0", "200"]);
});

test("the README's link to eight rolls", async ({ app }) => {
  await app.begin(routeOf("Unique Six in eight rolls"));
  await app.playToEnd();
  await expect(app.field("Rolls taken")).toHaveValue(/taken 8 rolls/);
});
