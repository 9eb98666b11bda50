import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { App, THEMES } from "./helpers/app.ts";
import { EIGHT_ROLLS } from "./helpers/seeds.ts";
import { DIST } from "./helpers/server.ts";
import { test as base, expect } from "./helpers/test.ts";

const FOLDER = "/games/sixfold/";
const TYPES = { "": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The built folder. With an edition, it is another build: every script and stylesheet has a new name. */
function buildOf(edition = "") {
  const web = join(DIST, "web");
  const paths = readdirSync(web, { recursive: true }).filter(
    (path) => !["", ".br", ".gz"].includes(extname(path)),
  );
  const renamed = (text) => text.replace(/-[\w-]{8}(?=\.(js|css)\b)/g, `$&${edition}`);
  const files = new Map();
  for (const path of paths.map((name) => name.replaceAll("\\", "/"))) {
    const bytes = readFileSync(join(web, path));
    const text = renamed(String(bytes))
      .replace('<html lang="en"', `$& data-edition="${edition}"`)
      .replace(/(?<=^const BUILD=\{"id":")/, edition);
    files.set(path === "index.html" ? "" : renamed(path), /\.(html|js|css)$/.test(path) ? text : bytes);
  }
  return files;
}

/** A static host under a sub-path, which drops a build's files when the next is published. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const server = createServer(({ url = "" }, response) => {
      const path = url.slice(FOLDER.length);
      const body = url.startsWith(FOLDER) ? site.files.get(path) : undefined;
      if (!body) site.missed.push(path);
      response
        .writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" })
        .end(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
    const site = { address, files: buildOf(), missed: [], stop: () => server.close().closeAllConnections() };
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.address),
  serviceWorkers: "allow",
});

const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const edition = (page) => page.locator("html").getAttribute("data-edition");
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("after one visit, every game, theme and page works with no server", async ({
  app,
  page,
  site,
  faults,
}) => {
  await app.open("", { money: [1, 1], rolls: 1 });
  await isKept(page);
  site.stop();
  await page.close();

  const later = new App(await page.context().newPage());
  await later.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  for (const theme of Object.keys(THEMES)) await later.wear(theme);
  await later.playToEnd();
  await expect(later.field("Rolls taken")).toHaveValue(/taken 8 rolls/);
  await later.begin("dice-roller");
  await later.playToEnd();
  await later.open("history");
  await expect(later.page.locator(".entry")).toHaveCount(2);
  expect(faults).toEqual([]);

  await later.open("unique-six/race");
  await later.button("Play online").click();
  await expect(later.dialog).toContainText("cannot be reached");
  faults.length = 0;
});

test("the browser finds nothing in the way of installing it", async ({ app, page }) => {
  await app.open();
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe("standalone");
  for (const { src, sizes } of icons) {
    const size = await page.evaluate(async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("a new build in mid-game is offered, can be put off, and keeps the game", async ({
  app,
  page,
  site,
}) => {
  await app.begin("dice-roller");
  await app.throwDice(2);
  await isKept(page);
  const totals = await app.totals.allTextContents();

  site.files = buildOf("2");
  await comeBack(page);
  await expect(app.button("Update")).toBeVisible();
  await app.button("Dismiss").click();
  await app.wear("neon");
  await page.reload();
  await expect(app.totals).toHaveText(totals);
  expect(await edition(page)).toBe("");

  const otherTab = new App(await page.context().newPage());
  await otherTab.open();
  // Chromium lets a new worker in only once the old one has nothing to answer.
  await otherTab.page.waitForLoadState("networkidle");
  await Promise.all([page.waitForEvent("load"), app.button("Update").click()]);
  await expect(app.totals).toHaveText(totals);
  expect(await edition(page)).toBe("2");
  await app.throwDice();

  // The tab that was not updated still finds the files of its own build.
  await otherTab.page.getByRole("link", { name: "History" }).click();
  await expect(otherTab.button("Export all")).toBeVisible();
  expect(await edition(otherTab.page)).toBe("");
});

test("a new build brings the reader's language along, and so speaks it with no server", async ({
  app,
  page,
  site,
}) => {
  await app.open("", { language: "de" });
  await isKept(page);

  site.files = buildOf("2");
  await comeBack(page);
  const update = page.getByRole("button", { name: "Aktualisieren" });
  await expect(update).toBeVisible();
  site.stop();
  await Promise.all([page.waitForEvent("load"), update.click()]);
  expect(await edition(page)).toBe("2");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("a half-published build is not taken, and a whole one then is", async ({ app, page, site }) => {
  await app.begin("unique-six");
  await isKept(page);
  site.files = buildOf("2");
  const lost = [...site.files.keys()].find((path) => /history.*\.js$/.test(path));
  site.files.delete(lost);
  await comeBack(page);
  await expect.poll(() => site.missed).toContain(lost);
  await page.reload();
  await app.throwDice();
  await expect(app.button("Update")).toBeHidden();

  site.files = buildOf("2");
  await expect(async () => {
    await comeBack(page);
    await expect(app.button("Update")).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("a static host says plainly that online play needs a server", async ({ app, page, faults }) => {
  await app.open("dice-roller");
  await app.button("Play online").click();
  await expect(app.dialog).toContainText("Online play needs a server");
  await app.open("table/0123456789abcdef0123456789abcdef");
  await expect(page.getByRole("main")).toContainText("Online play needs a server");
  // The browser itself logs what the host does not have.
  expect(faults.splice(0).filter((fault) => !/404/.test(fault))).toEqual([]);
});
