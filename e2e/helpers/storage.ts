/** Ways to look into the browser's database and to tamper with it. */
import { readFileSync } from "node:fs";
import type { Download, Locator, Page } from "@playwright/test";
import type { Save } from "../../src/table/save.ts";
import { writeSave } from "../../src/table/write-save.ts";
import { App } from "./app.ts";
import { expect } from "./test.ts";

export { MATCH, played } from "../../test/save-helpers.ts";

/** Each store's records as [key, value]. */
export interface Dump {
  version: number;
  // biome-ignore lint/suspicious/noExplicitAny: Tests put anything there.
  stores: Record<"games" | "moves" | "slots", [any, any][]>;
}

export function dumpDatabase(page: Page): Promise<Dump> {
  return page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await answer(indexedDB.open("sixfold"));
    const tx = db.transaction(db.objectStoreNames);
    const stores = {};
    for (const name of db.objectStoreNames) {
      const store = tx.objectStore(name);
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      stores[name] = keys.map((key, index) => [key, values[index]]);
    }
    db.close();
    return { version: db.version, stores };
  });
}

/** Leaves the app, and replaces its database by one that is laid out as in version 1. */
export async function restoreDatabase(page: Page, dump: Dump): Promise<void> {
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
  await page.goto("./blank");
  await page.evaluate(async ({ version, stores }) => {
    indexedDB.deleteDatabase("sixfold");
    const opening = indexedDB.open("sixfold", version);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, name === "games" ? { keyPath: "key" } : {});
        for (const [key, value] of records) store.put(value, store.keyPath ? undefined : key);
      }
    };
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    opening.result.close();
  }, dump);
}

/** A database in which these games were played, the first one last. */
export function databaseOf(saves: Save[]): Dump {
  const stores: Dump["stores"] = { games: [], moves: [], slots: [] };
  for (const [age, { moves, ...header }] of saves.entries()) {
    const key = [header.id, 0];
    stores.games.push([key, { key, header, moveCount: moves.length, playedAt: 1.7e12 - age * 3.6e6 }]);
    for (let page = 0; page * 64 < moves.length; page++)
      stores.moves.push([[...key, page], moves.slice(page * 64, (page + 1) * 64)]);
  }
  return { version: 1, stores };
}

export async function storedMoves(page: Page): Promise<Save["moves"]> {
  return (await dumpDatabase(page)).stores.moves.flatMap(([, moves]) => moves);
}

/** The file that a press downloads. */
export async function downloadBy(button: Locator): Promise<Download> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return download;
}

export async function jsonBy(button: Locator) {
  return JSON.parse(readFileSync(await (await downloadBy(button)).path(), "utf8"));
}

export function entries(page: Page): Locator {
  return page.getByRole("region", { name: "Games" }).getByRole("listitem");
}

/** Imports by the picker, and gives what the page then says. */
export async function importFiles(page: Page, ...contents: (Save | string | Buffer)[]): Promise<string> {
  const files = contents.map((content, index) => ({
    name: `file-${index + 1}.json`,
    mimeType: "application/json",
    buffer: Buffer.from(
      typeof content === "string" || Buffer.isBuffer(content) ? content : writeSave(content),
    ),
  }));
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Import" }).click(),
  ]);
  await picker.setFiles(files);
  await expect(page.locator(".outcome")).not.toHaveText("Importing…", { timeout: 60_000 });
  return page.locator(".outcome").innerText();
}

export async function secondTab({ page }: App, route: string): Promise<App> {
  const other = new App(await page.context().newPage());
  await other.open(route);
  return other;
}

export async function reload(app: App): Promise<void> {
  await app.page.reload();
  await app.pace(20);
}

/** From the page's next load on, the database does not open until the function that this gives is called. */
export async function holdDatabase(page: Page): Promise<() => Promise<void>> {
  await page.addInitScript(() => {
    const answered = new Promise((resolve) => Object.assign(window, { answer: resolve }));
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
      const late = (event) => answered.then(() => listener(event));
      EventTarget.prototype.addEventListener.call(this, type, type === "success" ? late : listener);
    };
  });
  return () => page.evaluate(() => window.answer());
}
