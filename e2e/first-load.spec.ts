import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { earlyFiles } from "../scripts/early-files.mjs";
import { GAMES } from "../src/games/index.ts";
import { expect, test } from "./helpers/test.ts";

/** In gzipped bytes: all that a route's first screen needs, and all up to its first throw. */
const FIRST_LOAD = 36_000;
const WITH_TABLE = 46_000;

test.use({ serviceWorkers: "block" });

/** Lets through the page, its first screen's files, and on `openGate` its table. Nothing else. */
async function rationFiles(page: Page, form: string) {
  const { screen, table } = earlyFiles("dist/web", form);
  const early = ["", ...screen];
  const ration = { bytes: 0, openGate() {} };
  const gate = new Promise<void>((open) => (ration.openGate = open));
  await page.route("**/*", async (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (!early.includes(path) && !table.includes(path)) return route.abort();
    if (!early.includes(path)) await gate;
    const response = await route.fetch();
    const { length } = gzipSync(await response.body(), { level: 9 });
    ration.bytes += length;
    await route.fulfill({ response });
  });
  return ration;
}

/** The browser reports each file that was withheld. */
function excuseWithheld(faults: string[]) {
  faults.push(...faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED")));
}

for (const { path } of GAMES.flatMap(({ forms }) => forms)) {
  test(`${path} opens on a small first load, and plays with its table alone`, async ({
    app,
    page,
    faults,
  }) => {
    const ration = await rationFiles(page, path);
    await page.goto(`#/${path}`, { waitUntil: "commit" });
    const first = page.getByRole("button", { name: /^(Start|Roll)/ });
    await expect(first).toBeEnabled();
    expect(ration.bytes).toBeLessThanOrEqual(FIRST_LOAD);

    // Start is pressed before the table has come.
    if ((await first.innerText()).startsWith("Start")) await first.click();
    ration.openGate();
    await app.throwDice();
    await expect(app.status).not.toBeEmpty();
    await app.throwDice();
    expect(ration.bytes).toBeLessThanOrEqual(WITH_TABLE);
    excuseWithheld(faults);
  });
}

test("each form has a card on Home that leads to its screen", async ({ page }) => {
  for (const { path, title } of GAMES.flatMap(({ forms }) => forms)) {
    await page.goto("#/");
    await page.locator(`a.game[href="#/${path}"]`, { hasText: title() }).click();
    await expect(page).toHaveTitle(`${title()} · Sixfold`);
  }
});

test("a game that is not being saved says so on the first load alone", async ({ app, page, faults }) => {
  await rationFiles(page, "unique-six");
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await app.begin("unique-six");
  await app.throwDice();
  await expect(page.getByRole("alert")).toContainText("not being saved");
  excuseWithheld(faults);
});
