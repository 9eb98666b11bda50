import type { App } from "./helpers/app.ts";
import { seedWhere } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

test.use({ hasTouch: true });

const PRESSES: Record<string, (app: App) => Promise<void>> = {
  "a double click": (app) => app.roll.dblclick(),
  "a double tap": async (app) => {
    await app.roll.tap();
    await app.roll.tap({ force: true });
  },
  "Space on the focused button": (app) => app.page.keyboard.press("Space"),
  "Space elsewhere": async (app) => {
    await app.stakes.click();
    await app.page.keyboard.press("Space");
  },
};

for (const [name, press] of Object.entries(PRESSES)) {
  test(`${name} is one throw`, async ({ app }) => {
    await app.begin("dice-roller");
    const letGo = await app.holdTime();
    await press(app);
    await app.inFlight();
    await letGo();
    await app.rested();
    await expect(app.totals).toHaveText([/^[1-9]/, "0"]);
  });
}

for (const key of ["Enter", "Space"]) {
  test(`${key} held down is one throw, however long`, async ({ app, page }) => {
    await app.begin("dice-roller");
    for (let repeats = 0; repeats < 4; repeats++) {
      await page.keyboard.down(key);
      await app.rested();
    }
    await page.keyboard.up(key);
    await app.rested();
    await expect(app.totals).toHaveText([/^[1-9]/, "0"]);
  });
}

test("Space held down away from the button is one throw", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.stakes.click();
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Space");
    await app.rested();
  }
  await page.keyboard.up("Space");
  await app.rested();
  await expect(app.totals).toHaveText([/^[1-9]/, "0"]);
});

test("a press during the payout does not start the next game", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${seedWhere(2, ([a, b]) => a === 6 && b === 1)}`, { dice: 1, rolls: 1 });
  await app.throwDice();
  const letGo = await app.holdTime();
  await app.roll.click();
  await app.inFlight();
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  await expect(app.status).toContainText("Player 1 wins 25");
  await expect(app.roll).toBeDisabled();
  await app.roll.click({ force: true });
  await letGo();
  await app.rested();
  await expect(app.totals).toHaveText(["6", "1"]);
});
