import type { Locator } from "@playwright/test";
import { THEMES } from "./helpers/app.ts";
import { expect, test } from "./helpers/test.ts";

/** A die's pips against its top side, in greyscale, as a WCAG ratio. */
function pipContrast(pips: Locator) {
  return pips.evaluate((svg) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    const [ink, side] = [
      getComputedStyle(svg).stroke,
      getComputedStyle(svg.parentElement).backgroundColor,
    ].map((fillStyle) => {
      Object.assign(canvas, { fillStyle }).fillRect(0, 0, 1, 1);
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => (byte / 255) ** 2.2);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    });
    return Math.max(ink / side, side / ink);
  });
}

for (const forcedColors of ["none", "active"] as const) {
  test(`with forced colours ${forcedColors}, pips and turns are clear in every theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ forcedColors });
    await app.begin("dice-roller", { dice: 1 });
    await app.throwDice(3);
    await expect(
      page.locator(".seat", { has: page.getByText("to roll").filter({ visible: true }) }),
    ).toHaveText([/Player 2/]);
    for (const theme of Object.keys(THEMES)) {
      await app.wearFromAnotherTab(theme);
      for (const seat of [0, 1]) {
        expect(await pipContrast(page.locator(".hand .top svg").nth(seat)), theme).toBeGreaterThan(4.5);
      }
      // A browser's forced dark mode leaves alone a page that says "only".
      if (forcedColors === "none") await expect(page.locator("html")).toHaveCSS("color-scheme", /only/);
    }
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`in ${colorScheme} forced colours, a choice and a button have a shape`, async ({ app, page }) => {
    const borderOf = (part: Locator) => part.evaluate((element) => getComputedStyle(element).border);
    const choice = (checked: boolean) =>
      page.locator("label", { has: page.getByRole("radio", { checked }) }).first();
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    await app.open("dice-roller");
    expect(await borderOf(choice(true))).not.toBe(await borderOf(choice(false)));

    await app.press(app.button(/^Start/));
    await app.throwDice(3);
    expect(await borderOf(app.roll)).toMatch(/^2px solid (?!rgba.*, 0\))/);
  });
}
