import type { Locator } from "@playwright/test";
import { THEMES } from "./helpers/app.ts";
import { expect, test } from "./helpers/test.ts";

test.use({
  colorScheme: "light",
  reducedMotion: "reduce",
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: ["--blink-settings=forceDarkModeEnabled=true"] }),
});

/** Forced dark mode changes pixels and not styles. So this sets the brightest ink against the usual pixel around it. */
async function paintedContrast(part: Locator): Promise<number> {
  const picture = (await part.screenshot()).toString("base64");
  return part.evaluate(async (_, picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const lights = Array.from({ length: data.length / 4 }, (_, at) => {
      const [r, g, b] = [...data.subarray(at * 4, at * 4 + 3)].map((byte) => (byte / 255) ** 2.2);
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }).sort((a, b) => a - b);
    return lights[Math.floor(lights.length * 0.99)] / lights[lights.length >> 1];
  }, picture);
}

test("in a browser's forced dark mode, the big button and the pips are clear in every theme", async ({
  app,
  page,
}) => {
  await app.begin("dice-roller", { dice: 1 });
  await app.throwDice(2);
  for (const theme of Object.keys(THEMES)) {
    await app.wearFromAnotherTab(theme);
    for (const part of [app.big.locator("span"), ...(await page.locator(".hand .top svg").all())])
      expect.soft(await paintedContrast(part), `${part} in ${theme}`).toBeGreaterThan(4.5);
  }
});
