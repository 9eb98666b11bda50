/** What must hold on every screen. A tour is slow, so each stop serves several checks. */
import { accessFaults } from "./helpers/access.ts";
import { App } from "./helpers/app.ts";
import { layoutFaults, scrollOf, textFaults } from "./helpers/sight.ts";
import { expect, test } from "./helpers/test.ts";
import { ALL_TOURS, still, TOURS } from "./helpers/tour.ts";
import { wordingIn } from "./helpers/words.ts";

const PHONE = { width: 390, height: 844 };

/** On these, every screen fits at once. */
const ROOMY = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
  { width: 768, height: 1024 },
  { width: 740, height: 360 },
  { width: 360, height: 640 },
  PHONE,
];

const TIGHTEST = ROOMY.filter(({ width, height }) => Math.min(width, height) === 360);

/** On these, the page may scroll down. The last is a window of 1280×720 at 200% zoom. */
const CRAMPED = [
  { width: 320, height: 480 },
  { width: 568, height: 320 },
  { width: 640, height: 360 },
];

const LARGE_TEXT = [
  { font: 20, width: 360, height: 640 },
  { font: 32, width: 360, height: 640 },
  { font: 32, width: 740, height: 360 },
  { font: 32, width: 1280, height: 720 },
];

/** A phone on its side, under the browser's bars. */
const SIDEWAYS = { width: 640, height: 280 };

/** Its tray has the widest rim. */
const theme = "felt";

/** The big button floats over whatever is still below the fold. */
const scrollToEnd = ({ page }: App) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

/** How far the big button reaches below the screen, from the top of the page. */
const overhangOf = ({ page, big }: App) =>
  big.evaluateAll((buttons, height) => {
    scrollTo(0, 0);
    return Math.max(0, ...buttons.map((button) => button.getBoundingClientRect().bottom - height));
  }, page.viewportSize().height);

async function expectWhole(app: App, stop: string, sizes = [...CRAMPED, ...ROOMY]) {
  for (const size of sizes) {
    const where = expect.configure({ soft: true, message: `${stop} at ${size.width}×${size.height}` });
    await app.page.setViewportSize(size);
    where(await overhangOf(app)).toBe(0);
    const { across, down } = await scrollOf(app.page);
    where([across, ROOMY.includes(size) ? down : 0]).toEqual([0, 0]);
    if (down > 0) await scrollToEnd(app);
    where(await layoutFaults(app.page)).toEqual([]);
  }
}

async function expectTextToGrow(app: App, stop: string, sizes = LARGE_TEXT) {
  const { page } = app;
  for (const { font, ...size } of sizes) {
    await app.setFont(font);
    await page.setViewportSize(size);
    await scrollToEnd(app);
    const faults = [...(await layoutFaults(page)), ...(await textFaults(page, font))];
    if ((await scrollOf(page)).across > 0) faults.push("the page is too wide");
    const header = await page.locator("header").first().boundingBox();
    if (header.height > font * 5) faults.push("the header is too tall");
    expect.soft(faults, `${stop} at ${size.width}×${size.height}, ${font} px`).toEqual([]);
  }
  await app.setFont(16);
}

async function expectNothingCovered(app: App, stop: string) {
  const { page } = app;
  await page.setViewportSize(SIDEWAYS);
  const overhang = await overhangOf(app);
  const faults = [...(await layoutFaults(page)), ...(await textFaults(page, 16))];
  if (overhang > 0 && !(await page.locator(".problem").count())) faults.push("the big button is cut off");
  expect.soft(faults, `${stop}, sideways`).toEqual([]);
}

const MATCHES = ["Dice Roller", "Dice Roller with choices"];

test.use({ viewport: PHONE, reducedMotion: "reduce" });

for (const [name, tour] of Object.entries(ALL_TOURS)) {
  test(`${name}: the largest game passes axe, stands out in every theme, and is whole`, async ({ app }) => {
    test.slow();
    const check = async (stop: string) => {
      expect.soft(await accessFaults(app), stop).toEqual([]);
      await expect(app.status).toHaveCount(1);
      if (name in TOURS) await expectWhole(app, stop);
    };
    await tour(app, check, { theme });
  });

  test(`${name}: text grows with the default font, and stays whole`, async ({ app }) => {
    test.slow();
    const check = async (stop: string) => {
      await still(app);
      await expectTextToGrow(app, stop);
      if (!/^(match|choices):/.test(stop)) await expectNothingCovered(app, stop);
    };
    await tour(app, check, { theme, names: ["Player 1", "W".repeat(24)] });
  });
}

/** Long words, and writing from the right, are tried where there is least room for them. */
for (const locale of ["de-DE", "ar-EG"]) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const [name, tour] of Object.entries(ALL_TOURS)) {
      test(`${name}: stays whole`, async ({ page }) => {
        test.slow();
        const app = new App(page, wordingIn(locale));
        const check = async (stop: string) => {
          await still(app);
          if (name in TOURS) await expectWhole(app, stop, TIGHTEST);
          await expectTextToGrow(app, stop, [LARGE_TEXT[1]]);
          await page.setViewportSize(PHONE);
        };
        await tour(app, check, { theme });
      });
    }
  });
}

// With the widest name, a match needs scrolling at this height.
for (const name of MATCHES) {
  test(`${name}: sideways, with usual names, nothing is covered`, async ({ app, page }) => {
    await page.setViewportSize(SIDEWAYS);
    const check = (stop: string) => still(app).then(() => expectNothingCovered(app, stop));
    await TOURS[name](app, check, { theme, names: ["Player 1", "Player 2"] });
  });
}

test("a large screen is filled", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.begin("dice-roller");
  const tray = await page.locator(".tray").boundingBox();
  expect(tray.width * tray.height).toBeGreaterThan((1920 * 1080) / 4);
});
