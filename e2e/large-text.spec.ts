import { layoutFaults, scrollOf, textFaults } from "./helpers/sight.ts";
import { expect, test } from "./helpers/test.ts";
import { ALL_TOURS, still } from "./helpers/tour.ts";

const SCREENS = [
  { font: 20, width: 360, height: 640 },
  { font: 32, width: 360, height: 640 },
  { font: 32, width: 740, height: 360 },
  { font: 32, width: 1280, height: 720 },
];

test.use({ reducedMotion: "reduce" });

for (const [name, tour] of Object.entries(ALL_TOURS)) {
  test(`${name}: text grows with the browser's default font, and stays whole`, async ({ app, page }) => {
    const devTools = await page.context().newCDPSession(page);
    const check = async (stop: string) => {
      await still(app);
      for (const { font, ...size } of SCREENS) {
        await devTools.send("Page.setFontSizes", { fontSizes: { standard: font } });
        await page.setViewportSize(size);
        await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
        // The big button floats over whatever is still below the fold.
        await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
        const faults = [...(await layoutFaults(page)), ...(await textFaults(page, font))];
        if ((await scrollOf(page)).across > 0) faults.push("the page is too wide");
        const header = await page.getByRole("banner", { includeHidden: true }).boundingBox();
        if (header.height > font * 5) faults.push("the header is too tall");
        expect.soft(faults, `${stop} at ${size.width}×${size.height}, ${font} px`).toEqual([]);
      }
    };
    await tour(app, check, { theme: "felt", names: ["Player 1", "W".repeat(24)] });
  });
}
