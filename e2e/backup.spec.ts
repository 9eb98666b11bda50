/** Export all and Delete all cover all that the player made, and take no failure for emptiness. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { replay } from "../src/table/replay.ts";
import { withHint } from "../src/table/save.ts";
import { houseMatchOf } from "./helpers/coach.ts";
import {
  databaseOf,
  dumpDatabase,
  entries,
  holdDatabase,
  importFiles,
  jsonBy,
  played,
  restoreDatabase,
  secondTab,
} from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

const SAMPLE = readFileSync(new URL("../samples/history-v3.json", import.meta.url), "utf8");
const BACKUP = JSON.parse(SAMPLE);

function storedText(page: Page): Promise<string> {
  return page.evaluate(() => `${localStorage["sixfold.daily"]} ${localStorage["sixfold.board"]}`);
}

/** Makes every transaction of this page fail, or work again. */
function setBroken(page: Page, isBroken: boolean): Promise<void> {
  return page.evaluate((isBroken) => {
    const database = IDBDatabase.prototype;
    database.realTransaction ??= database.transaction;
    const refuse = () => {
      throw new DOMException("Lost.", "UnknownError");
    };
    database.transaction = isBroken ? refuse : database.realTransaction;
  }, isBroken);
}

test("a backup holds the daily scores and the board, and Delete all removes them, in every tab", async ({
  app,
  page,
}) => {
  await app.open("history");
  expect(await importFiles(page, SAMPLE)).toBe(
    "Imported 5 games. Imported the daily scores. Imported the class board.",
  );
  await importFiles(page, SAMPLE);
  await page.reload();
  expect(await jsonBy(app.button("Export all"))).toEqual(BACKUP);

  const other = await secondTab(app, "history");
  await expect(entries(other.page)).toHaveCount(5);
  await app.button("Delete all").click();
  await expect(app.dialog).toContainText(/5 games.*daily scores will be gone.*class board .* will be gone/);
  expect(await jsonBy(app.button("Export first"))).toEqual(BACKUP);
  await app.answer("Delete all");
  for (const tab of [app, other]) await expect(tab.button("Export all")).toBeHidden();
  expect(await storedText(page)).not.toMatch(/gain|Ann|Bo|Cy/);
});

test("with no game, the scores and the board can still be exported and deleted", async ({ app, page }) => {
  const backup = { ...BACKUP, saves: [], notes: [] };
  await app.open("history");
  await importFiles(page, JSON.stringify(backup));
  expect(await jsonBy(app.button("Export all"))).toEqual(backup);
  await expect(app.status).toHaveText("Exported the daily scores. Exported the class board.");
  await app.button("Delete all").click();
  await expect(app.dialog).not.toContainText("0 games");
  await app.answer("Delete all");
  await expect(app.button("Delete all")).toBeHidden();
});

test("an import replaces no day's try and no typed line, and a damaged part changes nothing", async ({
  app,
  page,
}) => {
  const days = { "2026-01-02": { id: "daily-2026-01-02-here", gain: -50 } };
  const own = {
    ...BACKUP,
    saves: [],
    notes: [],
    daily: { version: 1, days },
    board: { version: 1, text: "Zed 9", games: [] },
  };
  await app.open("history");
  await importFiles(page, JSON.stringify(own));
  const before = await storedText(page);
  for (const [part, cause] of [
    [{ board: { version: 99 } }, "class board is damaged, or from a newer"],
    [{ daily: { version: 99 } }, "daily scores are damaged, or from a newer"],
  ] as const) {
    expect(await importFiles(page, SAMPLE, JSON.stringify({ ...BACKUP, ...part }))).toContain(cause);
    expect([await storedText(page), (await dumpDatabase(page)).stores.games]).toEqual([before, []]);
  }
  await importFiles(page, SAMPLE);
  const { daily, board } = await jsonBy(app.button("Export all"));
  expect([
    daily.days["2026-01-02"].gain,
    daily.days["2026-01-03"].gain,
    board.boxes["six-faces"].text,
  ]).toEqual([-50, -10, `Zed 9\n${BACKUP.board.boxes["six-faces"].text}`]);
});

test("when storage fails under History, nothing is exported, counted or deleted as if it were empty", async ({
  app,
  page,
}) => {
  await app.open("history");
  await importFiles(page, SAMPLE);
  await expect(entries(page)).toHaveCount(5);
  await setBroken(page, true);
  for (const label of ["Export all", "Download CSV", "Delete all"]) {
    await app.button(label).click();
    await expect(page.locator(".outcome")).toHaveText("The browser's storage is blocked.");
    await expect(app.dialog).toBeHidden();
    await page.locator(".toast").getByLabel("Dismiss").click();
  }
  await app.open("odds");
  await expect(page.getByText("Your games could not be read")).toBeVisible();
  await setBroken(page, false);
  await app.open("history");
  expect(await jsonBy(app.button("Export all"))).toEqual(BACKUP);
});

test("a table whose storage is silent says so, and has its game once storage answers", async ({
  app,
  page,
}) => {
  await app.begin("dice-roller");
  await app.throwDice();
  const answer = await holdDatabase(page);
  await page.clock.install();
  await page.reload();
  await expect(page.getByText("Looking for your game…")).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(page.getByRole("alert")).toHaveText(
    "Saved games cannot be shown. The browser's storage does not answer.",
  );
  await answer();
  await expect(app.roll).toHaveText("Roll for Player 2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the odds page counts the faces of a match with a hint", async ({ app, page }) => {
  const { moves, ...header } = played("a", 4);
  const { seed: _seed, round: _round, ...setup } = header.setup;
  await restoreDatabase(page, databaseOf([{ ...withHint({ ...header, setup }), moves }]));
  await app.open("odds");
  const thrown = moves.flatMap(({ faces = [] }) => faces).length;
  await expect(page.getByText("Dice thrown", { exact: true }).locator("..")).toContainText(String(thrown));
});

test("Delete all exports and names what another tab has stored meanwhile, and leaves no damaged board", async ({
  app,
  page,
}) => {
  await app.open("history");
  await importFiles(page, JSON.stringify({ ...BACKUP, saves: [], notes: [] }));
  await page.evaluate(() => localStorage.setItem("sixfold.board.damaged", "Ann 12"));
  await app.button("Delete all").click();
  await expect(app.dialog).toBeVisible();
  const other = await secondTab(app, "history");
  await importFiles(
    other.page,
    JSON.stringify({ ...BACKUP, saves: BACKUP.saves.slice(3), notes: BACKUP.notes.slice(3) }),
  );
  await app.dialog.getByRole("button", { name: "Delete all" }).click();
  await expect(app.dialog).toContainText("2 games");
  await importFiles(other.page, SAMPLE);
  expect((await jsonBy(app.button("Export first"))).saves).toHaveLength(5);
  await expect(app.dialog).toContainText("5 games");
  await app.answer("Delete all");
  await expect(app.button("Export all")).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Ann 12");
});

test("an export from before version 3 brings the scores of its daily matches", async ({ app, page }) => {
  const match = { ...houseMatchOf(["Ann", "Bo"]), id: "daily-2026-01-02-old" };
  await app.open("history");
  await importFiles(
    page,
    JSON.stringify({ format: "sixfold-history", version: 2, saves: [match], notes: [{ playedAt: 1 }] }),
  );
  const { daily } = await jsonBy(app.button("Export all"));
  expect(daily.days).toEqual({ "2026-01-02": { answers: [], gain: replay(match).view().players[0].gain } });
});
