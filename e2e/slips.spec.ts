import type { Locator } from "@playwright/test";
import type { App } from "./helpers/app.ts";
import { EIGHT_ROLLS, seedWhere } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

test.use({ hasTouch: true, reducedMotion: "reduce" });

/** Gives a finger that taps where the middle of this control is now, whatever is there later. */
async function fingerOn(control: Locator) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return () => control.page().touchscreen.tap(x + width / 2, y + height / 2);
}

/** Taps twice, the second time once `next` has appeared. The page's clock stands still, so no machine is too slow. */
async function doubleTap({ page }: App, control: Locator, next: () => Promise<void>) {
  const tap = await fingerOn(control);
  await page.clock.pauseAt(Date.now() + 60_000);
  await tap();
  await next();
  await tap();
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test("a double tap on Start does not go on to throw, and Roll says when it is ready", async ({ app }) => {
  await app.open("dice-roller");
  await doubleTap(app, app.button(/^Start/), () => expect(app.roll).toBeDisabled());
  await app.rested();
  await expect(app.totals).toHaveText(["0", "0"]);
  await app.throwDice();
  await expect(app.totals).toHaveText([/^[1-9]/, "0"]);
});

test("a double tap on Quit leaves its question open, and one on Close presses nothing", async ({ app }) => {
  await app.begin("dice-roller", { rolls: 1 });
  await app.button("Menu").tap();
  await doubleTap(app, app.button("Close"), () => expect(app.dialog).toBeHidden());
  await expect(app.bet).toHaveValue("25");

  await app.throwDice();
  await app.button("Menu").tap();
  await doubleTap(app, app.button("Quit"), () => expect(app.button("Keep playing")).toBeVisible());
  await expect(app.button("Keep playing")).toBeVisible();
});

test("a double tap on a game's bin does not delete it", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  await app.open("history");
  // Wherever the list puts the bin, the question's Delete is to come under the finger.
  const { x, y } = await app.button("Delete").boundingBox();
  await page.evaluate((place) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`dialog [value=yes] { position: fixed; ${place} }`);
    document.adoptedStyleSheets = [sheet];
  }, `left: ${x}px; top: ${y}px`);
  await doubleTap(app, app.button("Delete"), () => expect(app.dialog).toBeVisible());
  await expect(app.dialog).toBeVisible();
});

for (const [route, again] of [
  [`dice-roller?seed=${seedWhere(2, ([a, b]) => a > b)}`, "Rematch"],
  [`unique-six?seed=${EIGHT_ROLLS}`, "New Game"],
]) {
  test(`steady tapping plays to the end, and stops short of ${again}`, async ({ app, page }) => {
    await app.begin(route, { dice: 1, rolls: 1, money: [1, 1] });
    const tap = await fingerOn(app.roll);
    await page.clock.pauseAt(Date.now() + 60_000);
    const beat = async () => {
      await tap();
      await page.clock.runFor(600);
    };
    while ((await app.big.innerText()) !== again) await beat();
    for (let beats = 0; beats < 8; beats++) await beat();
    await expect(app.big).toHaveText(again);

    await page.clock.resume();
    await app.big.tap();
    await expect(app.big).toHaveText(/^Roll/);
  });
}

const LOW_THEN_SIXES = seedWhere(4, (faces) => faces.join("") === "1266");

for (const [choice, route, stopsAt] of [
  ["a re-throw", "dice-roller?house-rules=rethrow", /^Keep/],
  ["the computer's double", "dice-roller?house-rules=double", /^Take/],
  ["faces at risk", "unique-six/race?house-rules=press-on", /^Roll/],
]) {
  for (const how of ["taps", "keys"]) {
    test(`a run of ${how} stops at ${choice}`, async ({ app, page }) => {
      await app.begin(`${route}&seed=${LOW_THEN_SIXES}`, { computer: true, level: "perfect", rolls: 1 });
      const press = how === "taps" ? await fingerOn(app.roll) : () => page.keyboard.press("Space");
      await page.clock.pauseAt(Date.now() + 60_000);
      const beat = async () => {
        await press();
        await page.clock.runFor(333);
      };
      const second = page.locator(".with-choice > .aside");
      while (!(await app.button(/^(Keep|Take|Stop)/).isVisible())) await beat();
      for (let beats = 0; beats < 9; beats++) await beat();
      await expect(app.big).toHaveText(stopsAt);
      if (choice === "faces at risk") await expect(second).toHaveText("Stop with 1");

      await page.clock.resume();
      await expect(app.big).toBeEnabled();
    });
  }
}

for (const device of ["keyboard", "mouse"]) {
  test(`a press of the ${device} that is held while a choice comes does not end the run`, async ({
    app,
    page,
  }) => {
    await app.begin(`dice-roller?house-rules=rethrow&seed=${LOW_THEN_SIXES}`);
    await app.roll.hover();
    const [down, up] = ["down", "up"].map(
      (way) => () => page[device][way](device === "mouse" ? {} : "Space"),
    );
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.pace(0);
    await down().then(up);
    await app.inFlight();
    await page.clock.runFor(333);
    await down();
    await app.pace(20);
    await app.button(/^Keep/).waitFor();
    await up();
    await page.clock.runFor(333);
    await down().then(up);
    await page.clock.resume();
    await app.rested();
    await expect(app.big).toHaveText(/^Keep/);
  });
}

test("a double click on Double leaves the focus on Take", async ({ app, page }) => {
  await app.begin("dice-roller?house-rules=double");
  await app.throwDice();
  await doubleTap(app, app.button(/^Double/), () => expect(app.button(/^Drop/)).toBeVisible());
  await app.rested();
  await expect(app.button(/^Take/)).toBeFocused();
  await page.keyboard.press("Space");
  await expect(page.locator(".pot strong")).toHaveText("50");
});

test("a deliberate press counts at once", async ({ app, page }) => {
  await app.open("dice-roller");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Mute").tap();
  await app.button("Unmute").tap();
  await app.button("Rules").tap();
  await app.button("Got it").tap();
  await app.button(/^Start/).tap();
  // A screen reader's click comes from no place on the screen.
  await app.roll.evaluate((button: HTMLElement) => button.click());
  await page.clock.resume();
  await expect(app.totals).toHaveText([/^[1-9]/, "0"]);
});

test("Enter held on a game's link stops at the first window", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: /Dice Roller/ }).focus();
  await page.keyboard.down("Enter");
  await expect(app.button(/^Start/)).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await app.field(/1 name/).fill("Ann");
  await page.keyboard.press("Enter");
  await expect(app.roll).toHaveText("Roll for Ann");
});

test("Enter in the menu works the control that it is on, and Space then rolls", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.button("Menu").click();
  for (const control of [page.getByRole("radio", { name: "Arcade" }), page.getByRole("checkbox").last()]) {
    const checked = await control.isChecked();
    await control.press("Enter");
    await expect(control).toBeChecked({ checked: !checked });
  }
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  await expect(app.totals).toHaveText([/^[1-9]/, "0"]);
  await expect(app.dialog).toBeHidden();
});
