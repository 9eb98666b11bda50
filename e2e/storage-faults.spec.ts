/** Storage that is blocked or full, and records that cannot be opened. */
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { writeHistory } from "../src/table/write-save.ts";
import { App } from "./helpers/app.ts";
import { EIGHT_ROLLS } from "./helpers/seeds.ts";
import {
  databaseOf,
  dumpDatabase,
  entries,
  holdDatabase,
  importFiles,
  jsonBy,
  played,
  reload,
  restoreDatabase,
  storedMoves,
} from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

/** Gives a function that sets the site's quota in bytes. Chromium looks at it only once the room it knew of is used. */
async function quotaOf(page: Page, address: string) {
  const devTools = await page.context().newCDPSession(page);
  const { origin } = new URL(address);
  return (quotaSize?: number) => devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/** Makes this page's writes fail as on a full disk, or work again. */
function setFull(page: Page, isFull: boolean) {
  return page.evaluate((isFull) => {
    const store = IDBObjectStore.prototype;
    store.realPut ??= store.put;
    const refuse = () => {
      throw new DOMException("No room.", "QuotaExceededError");
    };
    store.put = isFull ? refuse : store.realPut;
  }, isFull);
}

test("with site data blocked, play goes on and the game can be downloaded", async ({
  launchOptions,
  baseURL,
}, info) => {
  const profile = info.outputPath("profile");
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(
    `${profile}/Default/Preferences`,
    '{"profile":{"default_content_setting_values":{"cookies":2}}}',
  );
  // The headless shell has no settings, so the whole browser is asked for.
  const executablePath = process.env.CHROMIUM_PATH || undefined;
  const whole = { executablePath, channel: executablePath ? undefined : "chromium" };
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...whole, baseURL });
  try {
    const page = await context.newPage();
    const app = new App(page);
    await app.begin("dice-roller");
    await app.throwDice(3);
    await expect(page.getByRole("alert")).toHaveText(/not being saved: the browser's storage is blocked/);
    const save = await jsonBy(app.button("Download"));
    expect(save.moves).toHaveLength(3);

    await app.open("history");
    await expect(page.getByRole("heading", { name: "History cannot be read" })).toBeVisible();
    await expect(entries(page)).toHaveText([/Not saved/]);
    expect((await jsonBy(app.button("Export all"))).saves).toEqual([save]);
    expect(await importFiles(page, played("a"))).toMatch(/storage is blocked\. Nothing was changed/);
    await app.button("Continue").click();
    await expect(app.roll).toHaveText("Roll for Player 2");
  } finally {
    await context.close();
  }
});

test("with no quota left, play goes on, and is saved once there is room", async ({ app, page, baseURL }) => {
  await restoreDatabase(page, databaseOf([]));
  const setQuota = await quotaOf(page, baseURL);
  await setQuota(1);
  await app.begin("dice-roller");
  await app.throwDice(2);
  await expect(page.getByRole("alert")).toHaveText(/not being saved: the browser's storage is full/);
  const { moves } = await jsonBy(app.button("Download"));
  expect(moves).toHaveLength(2);

  await setQuota();
  await app.throwDice();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await storedMoves(page)).toEqual([...moves, expect.objectContaining({ n: 2 })]);
});

test("with no quota left, an import changes nothing, and a game can be deleted", async ({
  app,
  page,
  baseURL,
}) => {
  const database = databaseOf([played("a", 3)]);
  database.stores.slots.push(["dice-roller", ["game", 0]]);
  const setQuota = await quotaOf(page, baseURL);
  await setQuota(1_000_000);
  await restoreDatabase(page, database);
  await setQuota(1);
  await app.open("history");
  const many = Array.from({ length: 1000 }, (_, n) => ({ ...played("a"), id: `g${n}` }));
  expect(await importFiles(page, writeHistory(many))).toMatch(/storage is full\. Nothing was changed/);
  expect(await storedMoves(page)).toHaveLength(3);

  await app.button("Delete").click();
  await app.answer("Delete");
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await setQuota();
  await app.begin("dice-roller");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect((await dumpDatabase(page)).stores.games).toHaveLength(1);
});

test("every game that storage missed can be downloaded, holds the page open, and is saved later", async ({
  app,
  page,
}) => {
  await app.begin("dice-roller");
  await setFull(page, true);
  await app.throwDice(2);
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await app.playToEnd();
  await app.press(app.button("New Game"));
  await app.throwDice();
  const { saves } = await jsonBy(app.button("Download"));
  expect(saves.map(({ game }) => game)).toEqual(["dice-roller", "unique-six", "unique-six"]);

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await setFull(page, false);
  await app.throwDice();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await storedMoves(page)).toHaveLength(saves.flatMap(({ moves }) => moves).length + 1);
  await reload(app);
  await app.open("dice-roller");
  await expect(app.sheet).toContainText(`${saves[0].moves[1].faces[0] + saves[0].moves[1].faces[1]}`);
});

test("storage that is slow is waited for, and not taken for empty", async ({ app, page }) => {
  await app.begin("unique-six");
  await app.throwDice(2);
  const answer = await holdDatabase(page);
  await app.open();
  await page.clock.install();
  await reload(app);
  const game = page.getByRole("link", { name: /^Unique Six (?!race)/ });
  await expect(game).toContainText("Looking for your game…");
  await page.clock.fastForward(4000);
  await expect(game.getByText("Play", { exact: true })).toBeHidden();
  await game.click();
  await answer();
  await expect(app.field("Rolls taken")).toHaveValue("2 rolls so far");
});

test("storage that never answers does not hold up play", async ({ app, page }) => {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    // A connection that ignores the request to close makes the next opening wait for ever.
    open("sixfold", 1).onupgradeneeded = () => indexedDB.deleteDatabase("sixfold");
  });
  await page.clock.install();
  await app.open("unique-six");
  await expect(page.getByText("Looking for your game…")).toBeVisible();
  await page.clock.fastForward(10_000);
  await app.rested();
  await app.throwDice(2);
  await expect(page.getByRole("alert")).toHaveText(/not being saved.*does not answer/);
  expect((await jsonBy(app.button("Download"))).moves).toHaveLength(2);
});

test("a game that is damaged at its table is named and kept, and harms nothing", async ({ app, page }) => {
  await restoreDatabase(page, databaseOf([{ ...played("a", 4), id: "bad" }, played("b")]));
  // History has noted the game as sound before it is damaged.
  await app.open("history");
  await expect(entries(page)).toHaveCount(2);
  const dump = await dumpDatabase(page);
  const [[key, row], [, moves]] = [dump.stores.games[0], dump.stores.moves[0]];
  moves[2].faces.fill(7);
  dump.stores.slots.push(["dice-roller", key]);
  await restoreDatabase(page, dump);

  await app.begin("dice-roller");
  await expect(page.getByRole("alert")).toHaveText(/Move 3 breaks the rules/);
  await app.throwDice();
  await app.open("history");
  await reload(app);
  await expect(entries(page)).toHaveText([/Under way/, /Move 3 breaks the rules/, /beat/]);
  expect(await jsonBy(app.button("Download"))).toMatchObject({ ...row.header, moves });
  expect((await jsonBy(app.button("Export all"))).saves).toHaveLength(2);
  await expect(app.status).toHaveText("Exported 2 games. Left out 1 record that cannot be opened.");
});

test("History names each kind of damage, and can download the record", async ({ app, page }) => {
  const damages = [
    [(_row, moves) => moves.pop(), /cut off/],
    [(row) => delete row.header, /setup is missing/],
    [(row) => Object.assign(row.header, { version: 2 }), /newer Sixfold/],
    [(_row, moves) => Object.assign(moves[1], { type: "juggle" }), /does not know the type "juggle"/],
  ] as const;
  const dump = databaseOf(damages.map((_, n) => ({ ...played("a", 4), id: `bad${n}` })));
  const records = damages.map(([damage], n) => {
    const [[, row], [, moves]] = [dump.stores.games[n], dump.stores.moves[n]];
    damage(row, moves);
    return { ...row.header, moves };
  });
  await restoreDatabase(page, dump);
  await app.open("history");
  await expect(entries(page)).toHaveText(damages.map(([, cause]) => cause));
  for (const [n, record] of records.entries())
    expect(await jsonBy(app.button("Download").nth(n))).toMatchObject(record);
});

test("records that are no games at all can be listed and deleted", async ({ app, page }) => {
  const dump = databaseOf([played("a")]);
  dump.stores.games.push([7, { key: 7, playedAt: "then", summary: 1 }]);
  dump.stores.moves.push([["lost", 0, 0], "moves"]);
  dump.stores.slots.push(["unique-six", ["lost", 0]], ["dice-roller", 5], ["unique-six/race", [{}]]);
  await restoreDatabase(page, dump);
  for (const route of ["unique-six", "dice-roller", "unique-six/race"]) await app.begin(route);
  await expect(page.getByText("not being saved")).toHaveCount(0);

  await app.open("history");
  for (const left of [3, 2]) {
    await expect(entries(page)).toHaveCount(left);
    await entries(page).filter({ hasText: "A damaged game" }).first().getByLabel("Delete").click();
    await app.answer("Delete");
  }
  await expect(entries(page)).toHaveText([/beat/]);
});
