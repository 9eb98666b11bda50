import { facesOnTop } from "./helpers/cubes.ts";
import { expect, test } from "./helpers/online.ts";
import { seedWhere } from "./helpers/seeds.ts";

const startingWith = (faces) => seedWhere(faces.length, (drawn) => drawn.join("") === faces);
const linkTo = (faces, rules, rolls = 3, dice = 2) =>
  `dice-roller?seed=${startingWith(faces)}&dice=${dice}&rolls=${rolls}&house-rules=${rules}`;

test("house rules and a length are chosen, remembered and shown in Rules", async ({ app, page }) => {
  await app.open("dice-roller");
  await app.button("House rules").click();
  await page.getByRole("checkbox", { name: "Double" }).check();
  await app.answer("Done");
  await page.getByRole("radiogroup", { name: "Games" }).getByRole("radio", { name: "5" }).check();
  await page.reload();
  await expect(app.button(/^House rules/)).toContainText("Double");
  await app.start();
  await expect(page.getByText("Game 1 of 5")).toBeVisible();
  await app.button("Rules").click();
  await expect(app.dialog).toContainText("Double: before your throw");
  await expect(app.dialog).not.toContainText("Re-throw");
});

test("Rules that are longer than the screen open at their heading", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await app.begin(linkTo("256", "rethrow,double"));
  await app.button("Rules").click();
  await expect(app.dialog).toContainText("Double: before your throw");
  await expect(app.dialog.getByRole("heading")).toBeInViewport();
});

test("a re-throw by keyboard leaks nothing, and a reload gives no second try", async ({ app, page }) => {
  await app.begin(linkTo("256", "rethrow"));
  await app.throwDice();
  await page.reload();
  await expect(app.button("Keep 7")).toBeFocused();
  await expect(page.locator(".odds-bar")).toContainText("47%");
  await page.keyboard.press("2");
  await expect(app.button(/showing 2/)).toHaveAttribute("aria-pressed", "true");

  await app.holdTime();
  await app.button("Throw the 2 again").press("Enter");
  await app.inFlight();
  await expect(app.totals).toHaveText(["7", "0"]);
  await expect(page.locator(".odds-bar")).toContainText("47%");
  await expect(page.getByRole("img", { name: /has a re-throw/ })).toHaveCount(2);

  await page.reload();
  await expect(app.roll).toBeFocused();
  await expect(app.totals).toHaveText(["11", "0"]);
  expect((await facesOnTop(page)).slice(0, 2)).toEqual([6, 5]);
  await expect(page.getByRole("img", { name: /has a re-throw/ })).toHaveCount(1);
});

test("the screen keeps sixes, and a drop tells what it gave up", async ({ app, page }) => {
  await app.begin(linkTo("66", "rethrow,double"));
  await app.roll.click();
  await app.button("Double to 50").press("Enter");
  await expect(app.button(/^Take/)).toBeFocused();
  await app.rested();
  await app.press(app.button("Drop, pay 25"));
  await expect(app.stakes).toContainText(/drops a chance of \d+%, and pays 25/);
  await expect(app.money).toHaveText(["75", "125"]);
  await expect(app.button(/^Roll · next game/)).toBeFocused();
  await expect(page.locator(".has-turn")).toContainText("Player 2");
});

test("the computer chooses, and waits to open its game", async ({ app }) => {
  await app.begin(linkTo("516", "rethrow", 1, 1), { computer: true, level: "perfect" });
  await app.throwDice();
  await app.press(app.button("Keep 5"));
  await expect(app.status).toContainText("throws again and gets 6");
  await app.bet.fill("7");
  await app.roll.click();
  await expect(app.status).toContainText("Bolt");
  await expect(app.bet).toHaveValue("7");
});

test("a hint lifts the best dice, and marks the match for good", async ({ app, page }) => {
  await app.begin(linkTo("16", "rethrow", 1), { computer: true });
  await app.throwDice();
  await app.button("Hint").click();
  await expect(app.status).toContainText(
    /^Best: throw the 1 again. This is your last throw, .* wins \d+ in 100/,
  );
  await expect(app.button("Throw the 1 again")).toBeFocused();
  await page.reload();
  await expect(page.getByText("This match has had a hint")).toBeVisible();
  await app.open("history");
  await expect(page.getByText("With hints")).toBeVisible();
});

test("online, a guest sees the rules, and each sees the other's choice", async ({ friend }) => {
  const [ann, bo] = [await friend(), await friend()];
  const table = await ann.host("dice-roller", { matchRules: ["rethrow", "double"], length: 5, dice: 5 });
  await bo.open(table);
  await expect(bo.page.getByRole("main")).toContainText(/Re-throw.*Double.*5 games/);
  await bo.join(table);

  await ann.roll.click();
  await expect(bo.status).toContainText(/rolls|keeps/);
  await expect(ann.totals.first()).not.toHaveText("0");
  // Five sixes, once in 7,776 times, leave nothing to choose.
  if (await ann.button(/^Keep/).isVisible()) {
    await expect(bo.stakes).toContainText(/may keep .*, or throw again/);
    await ann.button(/^Pick up die 1/).click();
    await ann.button(/^Throw the/).click();
    await expect(bo.status).toContainText("throws again");
  }
  await bo.button("Double to 50").click();
  await expect(bo.big).toContainText("is choosing");
  await ann.button(/^Take/).click();
  for (const { page } of [ann, bo]) await expect(page.locator(".pot strong")).toHaveText("50");
  expect(await bo.totals.allTextContents()).toEqual(await ann.totals.allTextContents());
});

test("lifted dice outlast a reload, and the keys of any keyboard lift them", async ({ app, page }) => {
  await app.begin(linkTo("256", "rethrow"));
  await app.throwDice();
  await app.big.dispatchEvent("keydown", { key: "٢", code: "Numpad2" });
  await expect(app.button(/showing 2/)).toHaveAttribute("aria-pressed", "true");
  await app.big.dispatchEvent("keydown", { key: "(", code: "Digit5" });
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(2);
  await expect(app.big).toHaveText(/^Throw/);
});

test("each of five dice can be tapped by itself, on the smallest phones too", async ({ app, page }) => {
  await app.begin(linkTo("12", "rethrow,double", 3, 5), { computer: true, theme: "felt" });
  await app.throwDice();
  for (const [width, height] of [
    [320, 568],
    [375, 553],
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const circles = await page
      .locator(".die-toggle")
      .evaluateAll((all) => all.map((toggle) => toggle.getBoundingClientRect().toJSON()));
    expect(circles).toHaveLength(5);
    for (const [index, a] of circles.entries()) {
      expect(a.width, `${width}×${height}`).toBeGreaterThanOrEqual(44);
      for (const b of circles.slice(index + 1))
        expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(a.width - 0.5);
    }
  }
});

test("each fact stands once, every token says what it is, and the computer's level is in sight", async ({
  app,
  page,
}) => {
  await app.open(linkTo("14", "rethrow,double"), { computer: true });
  await page.getByRole("radiogroup", { name: "Level" }).getByRole("radio", { name: "Easy" }).check();
  await app.start();
  await expect(page.locator('.seat[data-seat="1"]')).toContainText("Easy");
  await app.bet.fill("37");
  await expect(page.locator(".pot")).toHaveText("");
  await app.throwDice();
  await expect(app.bet).toHaveValue("37");
  await expect(page.locator("main")).not.toContainText("37");
  await expect(app.sheet).not.toContainText("Total");
  await expect(page.locator(".token")).toHaveText(["Re-throw", "Double", "Re-throw", "Double"]);
  await expect(page.locator('.hand[data-seat="1"] .pips:visible')).toHaveCount(0);
  await expect(app.stakes).toContainText("Bolt is 5 behind, but has one more throw to come.");
});
