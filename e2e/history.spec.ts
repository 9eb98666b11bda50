import type { Page } from "@playwright/test";
import type { Plan } from "../src/core/game.ts";
import { accessFaults } from "./helpers/access.ts";
import { EIGHT_ROLLS, RUIN, TIE } from "./helpers/seeds.ts";
import {
  databaseOf,
  dumpDatabase,
  entries,
  importFiles,
  MATCH,
  played,
  restoreDatabase,
  secondTab,
} from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

const SOLO: Plan = { game: "unique-six", setup: { mode: "shared", players: [{ name: "Ann" }], starts: 0 } };
const NAMES = ["<b>Wolfgang-Amadeus</b>", "مريم عبد الرحمن الهاشمية"];
const RACE = { ...SOLO, setup: { ...SOLO.setup, players: NAMES.map((name) => ({ name })) } };
const players = NAMES.map((name) => ({ name, money: 1_000_000 }));
const LARGEST = { ...MATCH, setup: { mode: "shared", players, dice: 5, rolls: 5 } } as Plan;

const ruin = { ...played(RUIN), id: "ruin" };
const eight = { ...played(EIGHT_ROLLS, 99, SOLO), id: "eight" };
const race = { ...played("lesson", 99, RACE), id: "race" };

function records(page: Page) {
  return page.getByRole("region", { name: "Records" }).getByRole("link");
}

test("games are listed newest first, and only real ones set records", async ({ app, page }) => {
  await app.open("history");
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await app.playToEnd();
  await app.open("history");
  await importFiles(page, ruin);
  await expect(entries(page)).toHaveCount(2);
  await expect(page.locator(".toast")).toContainText("Games imported one by one set no records");
  await expect(records(page)).toHaveText(Array(3).fill(/(Finish|Win) .*Not set yet/));

  await restoreDatabase(page, databaseOf([ruin, eight, race]));
  await app.open("history");
  await expect(entries(page)).toHaveText([
    /^Bo beat AnnGained 100 in 4 games/,
    /^All six in 8 rollsAnn/,
    /^<b>Wolfgang-Amadeus<\/b> beat .*All six in 9 rolls/,
  ]);
  await expect(records(page)).toHaveText([/8 rolls/, /9 rolls/, /4 winsBo/]);
  await page.getByRole("radio", { name: "Solo" }).check();
  await expect(entries(page)).toHaveText([/^All six/]);
});

test("on a phone the games come first, and records and backup are one press away", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await restoreDatabase(page, databaseOf(Array.from({ length: 20 }, (_, n) => ({ ...ruin, id: `g${n}` }))));
  await app.open("history");
  await expect(entries(page).nth(1)).toBeInViewport({ ratio: 1 });
  await app.button("Records").click();
  await expect(records(page).first()).toBeInViewport();
  await app.button("Backup").click();
  await page.keyboard.press("Tab");
  await expect(app.button("Import")).toBeFocused();
});

test("a long history comes in pages, and keeps its place over a replay", async ({ app, page }) => {
  await restoreDatabase(page, databaseOf(Array.from({ length: 505 }, (_, n) => ({ ...eight, id: `g${n}` }))));
  await app.open("history");
  const pages = page.getByRole("navigation", { name: "Pages" });
  await expect(pages).toHaveText("1–20 of 505", { timeout: 60_000 });
  await app.button("Oldest").click();
  await expect(entries(page)).toHaveCount(5);
  await app.button("Newer").click();
  const replay = entries(page).nth(15).getByRole("link", { name: "Replay" });
  const back = page.getByRole("link", { name: "Back to History" });
  for (const goBack of [() => back.click(), () => page.goBack()]) {
    await replay.click();
    await expect(back).toBeVisible();
    await expect(page).toHaveURL(/history\/g495$/);
    await goBack();
    await expect(pages).toHaveText("481–500 of 505");
    await expect(replay).toBeInViewport();
    await expect(replay).toBeFocused();
  }
});

test("the money over a match is drawn, and told in words and as a table", async ({ app, page }) => {
  await restoreDatabase(page, databaseOf([ruin]));
  await app.open("history");
  await app.button("Money over the match").click();
  await expect(app.dialog.getByRole("figure")).toHaveText(
    /Ann never rose above 100.*Bo peaked at 200, after game 4/,
  );
  await expect(app.dialog.locator(".amounts span")).toHaveText(["0", "50", "100", "150", "200"]);
  await expect(app.dialog.locator(".games span")).toHaveText(["0", "1", "2", "3", "4"]);
  const lines = app.dialog.locator(".money-lines path");
  await expect(lines.first()).toHaveAttribute("d", "M0 50 25 62.5 50 75 75 87.5 100 100");
  await expect(lines.last()).toHaveAttribute("d", "M0 50 25 37.5 50 25 75 12.5 100 0");
  await app.dialog.getByText("As a table").click();
  await expect(app.dialog.getByRole("cell")).toHaveText("100 100 75 125 50 150 25 175 0 200".split(" "));
});

test("a small swing fills the small chart", async ({ app, page }) => {
  await restoreDatabase(page, databaseOf([played(RUIN, 7, MATCH, 2)]));
  await app.open("history");
  await expect(entries(page).locator(".money-lines path").first()).toHaveAttribute("d", "M0 50 100 100");
});

test("a replay steps through a match on the real table, and changes nothing", async ({ app, page }) => {
  const database = databaseOf([played(TIE, 8)]);
  await restoreDatabase(page, database);
  await app.open("history/game");
  const slider = page.getByRole("slider", { name: "Move" });
  await slider.fill("6");
  await expect(app.totals).toHaveText(["22", "22"]);

  const goOn = await app.holdTime();
  await app.button("Next move").click();
  await expect(slider).toHaveValue("7");
  await expect(app.money).toHaveText(["100", "100"]);
  await goOn();
  await expect(app.status).toContainText("The coin shows tails.");
  await expect(app.money).toHaveText(["75", "125"]);

  await app.button("Back").click();
  await expect(app.money).toHaveText(["100", "100"]);
  for (const [key, n] of Object.entries({ End: "8", ArrowLeft: "7", Home: "0", ArrowRight: "1" })) {
    await page.keyboard.press(key);
    await expect(slider).toHaveValue(n);
  }
  await expect(app.totals.last()).toHaveText("0");
  await expect(app.roll).toHaveCount(0);
  expect(await dumpDatabase(page)).toEqual(database);

  await app.open("history/missing");
  await expect(page.getByRole("main")).toContainText("This browser does not have that game.");
});

test("a replay plays by itself, pauses, and at its end offers to play again", async ({ app, page }) => {
  await restoreDatabase(page, databaseOf([played(TIE, 8)]));
  await page.clock.install();
  await app.open("history/game");
  const slider = page.getByRole("slider", { name: "Move" });
  await expect(page.locator(".steps button")).toHaveText(["Start", "Back", "Play", "Next", "End"]);

  const goOn = await app.holdTime();
  await app.button("Play").click();
  await app.button("Pause").click();
  await goOn();
  await expect(app.totals.first()).not.toHaveText("0");
  await page.clock.runFor(60_000);
  await expect(slider).toHaveValue("1");

  await slider.fill("6");
  await app.button("Play").click();
  await expect(app.button("Watch again")).toBeFocused({ timeout: 60_000 });
  await expect(app.money).toHaveText(["75", "125"]);
  await app.button("Watch again").click();
  await expect(app.money).toHaveText(["100", "100"]);

  // A step by hand pauses, and so does a dialog.
  await expect(app.button("Pause")).toBeVisible();
  await page.keyboard.press("Home");
  await app.button("Play").click();
  await app.button("Rules").click();
  await expect(app.big).toHaveText("Play");
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
]) {
  test(`a replay fits ${width} by ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await restoreDatabase(page, databaseOf([played("a", 999, LARGEST), eight, race]));
    for (const id of ["game", "eight", "race"]) {
      await app.open(`history/${id}`);
      const slider = page.getByRole("slider");
      for (const n of ["7", await slider.getAttribute("max")]) {
        await slider.fill(n);
        const size = () => page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
        await expect.poll(size, `${id} at move ${n}`).toEqual([width, height]);
      }
    }
  });
}

test("deleting asks first, ends a game under way, and other tabs follow", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${RUIN}`);
  await app.throwDice();
  const other = await secondTab(app, "history");
  await other.button("Delete").click();
  await expect(other.dialog).toContainText("It is under way, and deleting ends it.");
  await other.answer("Keep it");
  await app.throwDice(5);
  await expect(entries(other.page)).toHaveText([/after \d games?.*Under way/]);

  await other.button("Delete").click();
  await other.answer("Delete");
  await expect(other.page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await expect(app.button(/^Start/)).toBeVisible();
  expect((await dumpDatabase(page)).stores).toMatchObject({ games: [], moves: [] });
});

test("continuing an unfinished game asks first, and counts as quitting", async ({ app, page }) => {
  await app.begin("dice-roller", { computer: true });
  await app.throwDice();
  await app.open("history");
  await importFiles(page, played(TIE, 6));
  const goOn = entries(page).filter({ hasText: "Unfinished" }).getByRole("button", { name: "Continue" });
  await goOn.click();
  await app.answer("Keep playing");
  await goOn.click();
  await expect(app.dialog).toContainText("you lose this game's bet of 25");
  await app.answer("End the match");
  await expect(app.totals).toHaveText(["22", "22"]);
  await app.press(app.flip);

  await app.open("history");
  await expect(entries(page)).toHaveText([
    /(Ann|Bo) is up 25 after 1 game.*Under wayImported/,
    /^Bolt beat Player 1Gained 25/,
  ]);
});

test("History is accessible when it is empty, and with a damaged game", async ({ app, page }) => {
  const expectAccessible = async () => expect(await accessFaults(app)).toEqual([]);
  await app.open("history");
  await importFiles(page, "nonsense");
  await expectAccessible();

  await restoreDatabase(page, databaseOf([ruin, race, played("a", 9), { ...eight, version: 2 }]));
  await app.open("history");
  // The import's result would go by itself while it is measured.
  await app.holdTime();
  await app.pace(20);
  await importFiles(page, ruin);
  await expect(entries(page)).toHaveCount(4);
  await expectAccessible();
  await app.button("Money over the match").first().click();
  await app.dialog.getByText("As a table").click();
  await expectAccessible();
});
