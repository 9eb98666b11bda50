/** Playwright drives only its own patched Firefox, so the one that people have is driven by Puppeteer. */
import { launch, type Page } from "puppeteer-core";
import { overlapping, seeCoin, seeDice } from "./helpers/cubes.ts";
import { EIGHT_ROLLS, facesOf, leadOf, seedWhere } from "./helpers/seeds.ts";
import { test as base, expect } from "./helpers/test.ts";

const executablePath = process.env.FIREFOX_PATH;

const test = base.extend<{ tab: Page }>({
  tab: async ({ server }, use) => {
    const firefox = await launch({ browser: "firefox", executablePath, timeout: 90_000 });
    const faults: unknown[] = [];
    const tab = await firefox.newPage();
    tab.on("pageerror", (error) => faults.push(error));
    tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await tab.evaluateOnNewDocument(() => {
      localStorage["sixfold.preferences"] ??= JSON.stringify({ version: 1, quick: true, dice: 5, rolls: 1 });
      addEventListener("securitypolicyviolation", ({ blockedURI }) => console.error(`Blocked ${blockedURI}`));
    });
    await tab.setViewport({ width: 1000, height: 640 });
    await tab.goto(server.address);
    await use(tab);
    await firefox.close();
    expect(faults).toEqual([]);
  },
});

test.skip(!executablePath, "Firefox is not installed, or FIREFOX_PATH does not name it.");

/** Presses the button with these words, and waits until all is at rest. */
async function press(tab: Page, words: string) {
  const button = `//button[starts-with(normalize-space(), "${words}") and not(@aria-disabled="true")]`;
  await (await tab.waitForSelector(`xpath/${button}`)).click();
  await tab.waitForSelector('.go.big[aria-disabled="false"]');
}

test("both games play to their end in Firefox, with the right faces on top", async ({ tab, server }) => {
  const textOf = (selector: string) => tab.$eval(selector, ({ textContent }) => textContent);
  const seed = seedWhere(
    20,
    (faces, coin) =>
      coin === "tails" &&
      leadOf(faces.slice(0, 10)) === 0 &&
      leadOf(faces) < 0 &&
      new Set(faces.slice(0, 10)).size === 6,
  );
  await tab.goto(`${server.address}#/dice-roller?seed=${seed}`);
  await press(tab, "Start");
  await press(tab, "Roll for Player 1");
  await press(tab, "Roll for Player 2");
  const dice = await seeDice(tab);
  expect(dice.map(({ top }) => top)).toEqual(facesOf(seed, 10));
  expect(overlapping(dice)).toEqual([]);
  await press(tab, "Flip coin");
  expect(await seeCoin(tab)).toBe("tails");
  await press(tab, "All in");
  await press(tab, "Roll");
  await press(tab, "Roll for Player 2");
  expect(await textOf(".end-screen")).toContain("has no money left");

  await tab.goto(`${server.address}#/unique-six?seed=${EIGHT_ROLLS}`);
  for (const face of facesOf(EIGHT_ROLLS, 8)) {
    await press(tab, "Roll Die");
    expect(await seeDice(tab)).toMatchObject([{ top: face }]);
  }
  expect(await textOf('[role="status"]')).toContain("you have taken 8 rolls");
});
