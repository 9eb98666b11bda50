/** Today's five, and practice. */
import { readFileSync } from "node:fs";
import { advice } from "../src/games/dice-roller/odds.ts";
import { puzzlesOf } from "../src/games/dice-roller/puzzles.ts";
import { waitingThrow } from "../src/games/dice-roller/types.ts";
import { App } from "./helpers/app.ts";
import { houseMatchOf, seatGames, setDay } from "./helpers/coach.ts";
import { expect, test } from "./helpers/test.ts";

test.use({ reducedMotion: "reduce" });

const DAY = "2027-01-01";
const LABELS = {
  keep: /^Keep/,
  rethrow: /^Throw/,
  throw: /^Roll/,
  double: /^Double/,
  take: /^Take/,
  drop: /^Drop/,
};

async function answer(app, view, rank = 0) {
  const { move } = advice(view)[rank];
  await app.page.locator(".question").waitFor();
  for (const place of move.dice ?? []) await app.big.press(String(waitingThrow(view)[place]));
  await app.button(LABELS[move.type]).dispatchEvent("click");
  await expect(app.status).toContainText(rank === 0 ? "That was best!" : "There was a better choice.");
}
const next = (app) => app.button(/^Next/).dispatchEvent("click");
const card = (page) => page.locator('a[href="#/daily"]');

test("each answer is told at once and counts once, through a reload, a second tab and midnight", async ({
  app,
  page,
  context,
}) => {
  const five = puzzlesOf(DAY);
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.clock.setFixedTime(new Date(`${DAY}T23:58`));
  await app.open("daily");
  await expect(page.locator(".question")).toContainText("The higher total after all the rolls wins.");
  await expect(page.locator("body")).not.toContainText(/in 100|%|on average|[Bb]est|Hint/);
  const other = new App(await context.newPage());
  await other.open("daily");
  await other.page.locator(".question").waitFor();

  await answer(app, five[0], 1);
  await expect(page.locator(".coaching li")).toHaveText([/^Best.*wins \d+ in 100.*on average/, /^Yours/]);
  await expect(other.status).toContainText("There was a better choice.");
  await page.reload();
  await expect(page.locator(".progress")).toContainText("puzzle 2");
  await page.clock.setFixedTime(new Date("2027-01-02T00:01"));
  for (const view of five.slice(1)) {
    await answer(app, view);
    await (view === five[2] ? page.reload() : next(app));
  }

  await expect(page.getByRole("heading", { name: "4 of 5" })).toBeVisible();
  await app.button("Copy to share").click();
  await expect(app.field("Lines to share")).toHaveValue(
    /^Sixfold, January 1, 2027: 4 of 5\n❌✅✅✅✅\n1-day streak\n.*#\/daily$/,
  );
  await app.button("Puzzle 1: not best").click();
  await expect(app.status).toContainText("There was a better choice.");
  await next(app);
  await app.button("Play today’s five").dispatchEvent("click");
  await expect(page.locator(".progress")).toContainText("puzzle 1");
});

test("old days keep their money and count in the streak, and Home follows the date, forwards and back", async ({
  app,
  page,
}) => {
  const old = readFileSync(new URL("../samples/daily-v1.json", import.meta.url), "utf8");
  await page.addInitScript((stored) => (localStorage["sixfold.daily"] ??= stored), old);
  await page.clock.install({ time: new Date("2026-01-04T20:00") });
  await app.open("");
  await expect(card(page)).toContainText("2-day streak");
  await card(page).click();
  for (const view of puzzlesOf("2026-01-04")) await answer(app, view).then(() => next(app));
  await expect(page.locator(".calendar .played strong")).toHaveText(["+30", "−10", "5"]);

  await app.button(/^Practice/).dispatchEvent("click");
  await expect(page).toHaveURL(/#\/practice$/);

  await page.getByRole("link", { name: "Home" }).click();
  await expect(card(page)).toContainText("Today: 5 of 5. 3-day streak");
  await page.clock.fastForward("08:00:00");
  await expect(card(page)).toContainText("Five quick choices, the same for all. 3-day streak");
  await setDay(page, "2026-01-03");
  await page.reload();
  await expect(card(page)).toContainText("3-day streak");
});

test("an unfinished daily match goes on at the ordinary table", async ({ app, page }) => {
  const match = houseMatchOf(["Ann", "Bo"]);
  await seatGames(page, {
    daily: {
      ...match,
      id: "daily-2026-01-04-old",
      setup: { ...match.setup, seed: "review", round: 1 },
      moves: match.moves.slice(0, 2),
    },
  });
  await app.open("history");
  await expect(page.getByText("Daily match")).toBeVisible();
  await app.button(/^Continue/).click();
  await expect(page).toHaveURL(/#\/dice-roller/);
  await app.throwDice();
});

test("practice goes on, keeps its count by kind, and introduces each kind once", async ({ app, page }) => {
  await app.open("practice");
  const introduced = [];
  for (let puzzle = 0; puzzle < 8; puzzle++) {
    const question = await page.locator(".question").innerText();
    if (question.includes("higher total")) introduced.push(question);
    await app.big.dispatchEvent("click");
    await app.button("Next").waitFor();
    if (puzzle < 7) await (puzzle === 3 ? page.reload() : next(app));
  }
  const counts = (await page.locator(".form dd").allInnerTexts()).map((text) =>
    Number(/of (\d+)/.exec(text)?.[1] ?? 0),
  );
  expect(counts.reduce((sum, count) => sum + count)).toBe(8);
  expect(introduced).toHaveLength(counts.filter(Boolean).length);
});
