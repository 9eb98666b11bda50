import { layoutFaults, scrollOf, textFaults } from "./helpers/sight.ts";
import { expect, test } from "./helpers/test.ts";
import { ALL_TOURS, still, TOURS } from "./helpers/tour.ts";

/** On these, every screen fits at once. */
const ROOMY = [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 390, height: 844 },
  { width: 768, height: 1024 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** On these, the page may scroll down. The last is a window of 1280×720 at 200% zoom. */
const CRAMPED = [
  { width: 320, height: 480 },
  { width: 568, height: 320 },
  { width: 640, height: 360 },
];

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: the largest game is whole on every screen`, async ({ app, page }) => {
    const check = async (stop: string) => {
      await still(app);
      for (const size of [...CRAMPED, ...ROOMY.toReversed()]) {
        const where = expect.configure({ soft: true, message: `${stop} at ${size.width}×${size.height}` });
        await page.setViewportSize(size);
        await page.evaluate(() => scrollTo(0, 0));
        const { across, down } = await scrollOf(page);
        where(across).toBe(0);
        if (ROOMY.includes(size)) where(down).toBe(0);
        if (await app.big.count()) {
          const { y, height } = await app.big.boundingBox();
          where(y + height).toBeLessThanOrEqual(size.height);
        }
        // The big button floats over whatever is still below the fold.
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        where(await layoutFaults(page)).toEqual([]);
      }
    };
    // Its tray has the widest rim.
    await tour(app, check, { theme: "felt" });
  });
}

test("a large screen is filled", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.begin("dice-roller");
  const tray = await page.locator(".tray").boundingBox();
  expect(tray.width * tray.height).toBeGreaterThan((1920 * 1080) / 4);
});

for (const [name, tour] of Object.entries(ALL_TOURS)) {
  test(`${name}: on a phone sideways under its bars, the big button covers nothing`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 640, height: 280 });
    const check = async (stop: string) => {
      await still(app);
      await page.evaluate(() => scrollTo(0, 0));
      expect.soft([...(await layoutFaults(page)), ...(await textFaults(page, 16))], stop).toEqual([]);
      const isUsable = (await app.big.count()) && !(await page.locator(".problem").count());
      if (isUsable) await expect.soft(app.big, stop).toBeInViewport({ ratio: 1, timeout: 1000 });
    };
    await tour(app, check, { theme: "felt", names: ["Player 1", "Player 2"] });
  });
}
