import type { App } from "./helpers/app.ts";
import { facesOnTop, seeDice } from "./helpers/cubes.ts";
import { facesOf, seedWhere, TIE } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

/** All that could give a result away: text, fields, the characters' faces and the size of the pot. */
function telltales({ page }: App) {
  return page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
    return {
      text: all(".progress, .seat, .total, .sheet, .stakes, .news, .odds, .big").map((part) =>
        part.textContent.replace(part.querySelector(".speech")?.textContent ?? "", ""),
      ),
      fields: all("input, textarea").map(({ value }) => value),
      drawn: all(".portrait, .stack").map(({ innerHTML }) => innerHTML),
      marked: all(".won, .found, .has-turn").length,
    };
  });
}

async function expectNoLeak(app: App) {
  await expect(app.page.locator(".odds")).not.toBeEmpty();
  const before = await telltales(app);
  const letGo = await app.holdTime();
  await app.big.click();
  await app.inFlight();
  await expect(app.big).toBeDisabled();
  expect(await telltales(app)).toEqual(before);
  await expect(app.page.locator(".speech")).toHaveCount(0);
  await expect(app.status).toBeEmpty();
  await letGo();
  await app.rested();
  expect(await telltales(app)).not.toEqual(before);
}

test("nothing tells of a throw or a flip before it rests", async ({ app }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice(4);
  for (const _move of ["throw", "last throw", "flip"]) await expectNoLeak(app);
  await expect(app.money).toHaveText(["75", "125"]);
  for (const route of ["unique-six", "unique-six/race"]) {
    await app.begin(route);
    await expectNoLeak(app);
  }
});

test("with reduced motion nothing flies, and a repeat is still answered and announced", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.begin(`unique-six?seed=${seedWhere(3, (faces) => faces.every((face) => face === 4))}`);
  await app.throwDice(2);
  const heard = await app.status.evaluateHandle((status) => {
    const heard: string[] = [];
    const listen = () => heard.push(status.textContent);
    new MutationObserver(listen).observe(status, { subtree: true, childList: true, characterData: true });
    return heard;
  });
  const words = await app.status.textContent();
  const place = await page.locator(".tray .body").boundingBox();

  const letGo = await app.holdTime();
  await app.roll.click();
  await app.inFlight();
  const shown = new Set();
  for (const part of [0.1, 0.35, 0.6]) {
    await page.evaluate((part) => {
      for (const one of document.getAnimations())
        one.currentTime = +one.effect.getComputedTiming().endTime * part;
    }, part);
    const [die] = await seeDice(page);
    shown.add(die.top);
    expect(die.opposites).toEqual([7, 7, 7, 7, 7, 7]);
    expect(await page.locator(".tray .body").boundingBox()).toEqual(place);
  }
  expect(shown.size).toBe(3);
  await letGo();
  await app.rested();
  expect(await facesOnTop(page)).toEqual([4]);
  expect(await heard.jsonValue()).toEqual(["", words]);
});

const UPSETS: Record<string, (app: App) => Promise<unknown>> = {
  "the phone is turned": ({ page }) => page.setViewportSize({ width: 844, height: 390 }),
  "the theme is changed": (app) => app.wear("neon"),
};

for (const [name, upset] of Object.entries(UPSETS)) {
  test(`the game goes on when ${name} in mid-throw`, async ({ app, page }) => {
    await app.begin(`dice-roller?seed=${TIE}`, { dice: 5 });
    const letGo = await app.holdTime();
    await app.roll.click();
    await app.inFlight();
    await upset(app);
    await expect(app.roll).toBeDisabled();
    await letGo();
    await app.rested();
    await app.throwDice();
    expect(await facesOnTop(page)).toEqual(facesOf(TIE, 10));
  });
}

test("the game goes on in a tab that is hidden, and so no longer drawn", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  // A driven browser hides no tab, so its animations are stopped for good instead.
  await app.pace(0);
  await app.throwDice();
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await app.throwDice(5);
  expect(await facesOnTop(page)).toEqual(facesOf(TIE, 12).slice(8));
  await app.press(app.flip);
  await expect(app.money).toHaveText(["75", "125"]);
});

test("no two throws move alike", async ({ app, page }) => {
  await app.begin(`unique-six?seed=${seedWhere(2, ([a, b]) => a === b)}`);
  const paths = [];
  for (const _throw of [1, 2]) {
    const letGo = await app.holdTime();
    await app.roll.click();
    const path = await page.waitForFunction(() => {
      const flight = document.querySelector(".tray .body").getAnimations()[0];
      return flight?.effect.getKeyframes().map(({ transform }) => transform);
    });
    paths.push(await path.jsonValue());
    await letGo();
    await app.rested();
  }
  expect(paths[0]).not.toEqual(paths[1]);
});
