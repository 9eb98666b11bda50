import { text } from "node:stream/consumers";
import { AxeBuilder } from "@axe-core/playwright";
import { THEMES } from "./helpers/app.ts";
import { expect, test } from "./helpers/test.ts";

const TOTALS = "Adding up dice";
const SIX_FACES = "Rolls to six faces";
const MATCH = "Winning a match";
const OWN = "Your own dice";

function lessonOf(page, name) {
  const card = page.getByRole("region", { name });
  const button = (name) => card.getByRole("button", { name, exact: true });
  const csv = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), button("Download CSV").click()]);
    const lines = (await text(await file.createReadStream())).trimEnd().split("\n");
    return lines.map((line) => line.split(","));
  };
  return { card, button, csv, chart: card.getByRole("slider"), progress: card.getByRole("progressbar") };
}

const columnSum = (rows, column) => rows.slice(1).reduce((total, row) => total + Number(row[column]), 0);

test("totals are exact for any dice and rolls, in the chart, the table and the file", async ({
  app,
  page,
}) => {
  await app.open("odds");
  const { card, button, chart, csv } = lessonOf(page, TOTALS);
  await card.getByRole("radiogroup", { name: "Rolls" }).getByRole("radio", { name: "1" }).check();
  await expect(chart).toHaveAttribute("aria-valuetext", "Total: 7. Exact 16.7%.");
  await button("Show as a table").click();
  await expect(card.getByRole("row")).toHaveCount(12);
  await expect(card.getByRole("row").last().getByRole("cell")).toHaveText(["2.8%", "0", "–"]);

  for (const name of ["Dice", "Rolls"]) {
    await card.getByRole("radiogroup", { name }).getByRole("radio", { name: "5" }).check();
  }
  const rows = await csv();
  expect([rows[0], rows[1][0], rows.at(-1)[0]]).toEqual([["total", "exact", "count", "share"], "25", "150"]);
  expect(rows[1][1] * 6 ** 25).toBeCloseTo(1, 9);
  expect(columnSum(rows, 1)).toBeCloseTo(1, 9);
});

test("games pile up near the exact picture in each lesson, and stay out of the history", async ({
  app,
  page,
}) => {
  await app.open("odds");
  for (const name of [TOTALS, SIX_FACES, MATCH]) {
    const { card, button, csv } = lessonOf(page, name);
    await expect(card).toContainText(/100 (games|matches): .* Theory says/);
    await button("Simulate 10,000").click();
    await expect(card).toContainText(/10,100 (games|matches): .* Theory says/, { timeout: 60_000 });
    const rows = await csv();
    expect(columnSum(rows, 2)).toBe(10_100);
    // Six standard deviations: fair dice never stray this far.
    for (const [, exact, , share] of rows.slice(1)) expect(Math.abs(share - exact)).toBeLessThan(0.03);
  }
  await page.reload();
  await expect(lessonOf(page, OWN).card).toContainText("You have not thrown a die yet.");
});

test("Clear empties a chart, and one game then fills it to 100%", async ({ app, page }) => {
  await app.open("odds");
  const { card, button } = lessonOf(page, TOTALS);
  const bars = card.locator("rect.counted");
  await expect(card).toContainText("100 games");
  await button("Clear").click();
  await expect(bars).toHaveCount(0);
  await button("Simulate 1").click();
  await expect(bars).toHaveCount(1);
  const line = card.locator("svg:has(> text:text-is('100%'))").last();
  expect(await bars.getAttribute("y")).toBe(await line.getAttribute("y"));
});

test("a phone shows the first chart and its Simulate buttons without scrolling", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("odds");
  await expect(lessonOf(page, SIX_FACES).button("Simulate 10,000")).toBeInViewport({ ratio: 1 });
});

test("an endless match shows progress, leaves the page usable, and stops", async ({ app, page }) => {
  await app.open("odds");
  const { card, button, progress } = lessonOf(page, MATCH);
  for (const field of await card.getByRole("textbox", { name: "money" }).all()) await field.fill("1,000,000");
  await app.bet.fill("1");
  await button("Simulate 10,000").click();
  await expect(card).toContainText(/Simulated [1-9]\d* of 10,000/, { timeout: 60_000 });
  await expect(button("Simulate 10,000")).toBeFocused();

  await lessonOf(page, SIX_FACES).button("Simulate 100").click();
  await expect(app.status).toContainText("200 games");
  await button("Stop").click();
  await expect(progress).toHaveCount(0);
  await expect(app.status).toContainText(/^Stopped\..* had no winner after 100,000 games/);

  await button("Simulate 10,000").click();
  await expect(progress).toBeVisible();
  await app.bet.fill("2");
  await expect(card).toContainText("Nothing simulated yet.");
});

test("leaving the page ends its play", async ({ app, page }) => {
  await app.open("odds");
  await app.bet.fill("1");
  await lessonOf(page, MATCH).button("Simulate 10,000").click();
  await page.getByRole("link", { name: "Home" }).click();
  const isIdle = () =>
    new Promise((resolve) => {
      const real = window.setTimeout;
      window.setTimeout = (...args) => {
        resolve(false);
        return real(...args);
      };
      real(() => resolve(true), 300);
    });
  await expect.poll(() => page.evaluate(isIdle)).toBe(true);
});

test("a match's amounts are read as people type them, and a wrong one is explained", async ({
  app,
  page,
}) => {
  await app.open("odds");
  const { card, button, chart } = lessonOf(page, MATCH);
  await card.getByRole("textbox").first().fill("$1 200");
  await expect(chart).toHaveAttribute("aria-valuetext", /Exact 80\.0%/);
  await app.bet.fill("301");
  await expect(card.getByRole("alert")).toHaveText(
    "301 is too much. The bet must be a whole number from 1 to 300.",
  );
  await expect(card).not.toContainText("80");
  await card.getByRole("textbox").nth(1).fill("400");
  await expect(chart).toHaveAttribute("aria-valuetext", /Exact 75\.0%/);
  await expect(card).toContainText("This bet may have to drop");
  await app.bet.fill("200");
  await button("Simulate 100").click();
  await expect(card).toContainText(/A match lasts 12 games on average\. The simulated ones lasted \d/);
});

test("a chart is read bar by bar, by keyboard or pointer", async ({ app, page }) => {
  await app.open("odds");
  const { card, chart } = lessonOf(page, SIX_FACES);
  await chart.press("Home");
  await expect(card).toContainText("Rolls: 6. Exact 1.5%, simulated");
  await chart.press("ArrowRight");
  await expect(chart).toHaveAttribute("aria-valuetext", /^Rolls: 7. Exact 3.9%/);
  const { width } = await card.locator(".plot").boundingBox();
  await card.locator(".plot").hover({ position: { x: width - 2, y: 20 } });
  await expect(card).toContainText("Rolls: 45+.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.status).toContainText("101 games:");
});

test("the player's own faces are counted, without seeded ones", async ({ app, page }) => {
  await app.begin("unique-six");
  const counts = [0, 0, 0, 0, 0, 0];
  for (let roll = 0; roll < 5; roll++) {
    await app.throwDice();
    counts[Number(await app.field("Current face").inputValue()) - 1]++;
  }
  await app.begin("unique-six/race?seed=left-out");
  await app.throwDice(2);
  await app.open("odds");
  const { card, csv } = lessonOf(page, OWN);
  await expect(card).toContainText("Too early to tell. With only 5 dice thrown");
  expect((await csv()).slice(1).map(([, , count]) => Number(count))).toEqual(counts);

  await app.open("dice-roller");
  await page.getByRole("radiogroup", { name: "Dice" }).getByRole("radio", { name: "5" }).check();
  await app.press(app.button(/^Start/));
  await app.throwDice(5);
  await app.open("odds");
  await expect(card).toContainText(/unusual\. Fair dice come out at least this uneven/);
});

test("the page fits a phone and a projector, and passes axe, in every theme", async ({ app, page }) => {
  await app.begin("unique-six");
  await app.throwDice();
  await app.open("odds");
  await lessonOf(page, OWN).button("Show as a table").click();
  for (const [nth, theme] of Object.keys(THEMES).entries()) {
    await app.wearFromAnotherTab(theme);
    // The order of the widths alternates, and so axe sees both.
    for (const width of nth % 2 ? [360, 1920] : [1920, 360]) {
      await page.setViewportSize({ width, height: 1080 });
      const boxes = await page
        .locator("main :is(section, button, input, .plot)")
        .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
      expect(
        boxes.filter((box) => box.left < 0 || box.right > width || box.height < 44),
        theme,
      ).toEqual([]);
    }
    // A further theme changes only the colours.
    const axe = new AxeBuilder({ page });
    expect((await (nth < 2 ? axe : axe.withRules("color-contrast")).analyze()).violations, theme).toEqual([]);
  }
});

test("none of it is loaded until it is opened", async ({ app, page }) => {
  const loaded = [];
  page.on("response", (response) => loaded.push(response.text().catch(() => "")));
  const isLoaded = async () => (await Promise.all(loaded)).some((code) => /Theory says|bar-chart/.test(code));
  await app.begin("dice-roller");
  await app.throwDice();
  expect(await isLoaded()).toBe(false);
  await app.open("odds");
  await expect(lessonOf(page, TOTALS).chart).toBeAttached();
  expect(await isLoaded()).toBe(true);
});
