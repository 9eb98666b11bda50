import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { EIGHT_ROLLS } from "./helpers/seeds.ts";
import { DIST } from "./helpers/server.ts";
import { expect, test } from "./helpers/test.ts";

const FOLDER = "/games/sixfold/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A host that knows nothing of Sixfold: it hands out the built files under a sub-path. */
const host = createServer(async ({ url = "" }, response) => {
  const file = url.slice(FOLDER.length) || "index.html";
  const body = url.startsWith(FOLDER) && (await readFile(join(DIST, "web", file)).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    "content-type": TYPES[extname(file)] ?? "application/octet-stream",
  });
  response.end(body || "");
});

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    await once(host.listen(0, "127.0.0.1"), "listening");
    await use(`http://127.0.0.1:${(host.address() as AddressInfo).port}${FOLDER}`);
    host.close().closeAllConnections();
  },
});

test("the built folder plays on a static host, under a sub-path", async ({ app, page }) => {
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await app.wear("picnic");
  await app.playToEnd();
  await expect(app.field("Rolls taken")).toHaveValue(/taken 8 rolls/);

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /^Dice Roller/ }).click();
  await app.press(app.button(/^Start/));
  await app.throwDice();
  expect(new URL(page.url()).pathname).toBe(FOLDER);
  const icon = await page.locator('link[rel="icon"]').evaluate(({ href }) => href);
  await expect(await page.request.get(icon)).toBeOK();
});
