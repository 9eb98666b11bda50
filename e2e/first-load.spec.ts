import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { earlyFiles } from "../scripts/early-files.mjs";
import { GAMES } from "../src/games/index.ts";
import { expect, test } from "./helpers/test.ts";

/** In gzipped bytes. What is not needed for the first throw is loaded later, and does not count. */
const LIMITS = { "dice-roller": 46_000, "unique-six": 41_000 };

test.use({ serviceWorkers: "block" });

/** Lets through the page and the files that it asks for at its top, and no others. Gives their sizes. */
async function allowFirstLoadOnly(page: Page, form: string): Promise<number[]> {
  const early = earlyFiles(await (await page.request.get("./")).text(), form);
  const sizes: number[] = [];
  await page.route("**/*", async (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    if (path !== "" && !early.includes(path)) return route.abort();
    const response = await route.fetch();
    sizes.push(gzipSync(await response.body(), { level: 9 }).length);
    await route.fulfill({ response });
  });
  return sizes;
}

for (const { id, forms } of GAMES) {
  for (const { path } of forms) {
    test(`${path} plays on its first load alone, which is small`, async ({ app, page, faults }) => {
      const sizes = await allowFirstLoadOnly(page, path);
      await app.begin(path);
      await app.throwDice();
      await expect(app.status).not.toBeEmpty();
      await app.throwDice();
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(LIMITS[id]);

      // The browser reports each file that was withheld.
      const others = faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED"));
      faults.push(...others);
    });
  }
}

test("a game that is not being saved says so on the first load alone", async ({ app, page, faults }) => {
  await allowFirstLoadOnly(page, "unique-six");
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await app.begin("unique-six");
  await app.throwDice();
  await expect(page.getByRole("alert")).toContainText("not being saved");
  faults.push(...faults.splice(0).filter((fault) => !fault.includes("ERR_FAILED")));
});
