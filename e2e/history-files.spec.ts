/** Export and import, and the samples that every release must open. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { writeHistory, writeSave } from "../src/table/write-save.ts";
import { TIE } from "./helpers/seeds.ts";
import { DIST } from "./helpers/server.ts";
import {
  downloadBy,
  dumpDatabase,
  entries,
  importFiles,
  jsonBy,
  played,
  restoreDatabase,
} from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

const SAMPLES = fileURLToPath(new URL("../samples/", import.meta.url));
const sample = (name) => readFileSync(SAMPLES + name, "utf8");
const sixfold = (...args) =>
  JSON.parse(execFileSync(process.execPath, [`${DIST}/cli.js`, ...args, "--json"]));

test("files pass both ways between the browser and the command", async ({ app, page }, info) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice(6);
  await app.press(app.flip);
  await app.open("history");
  const match = sixfold("replay", await (await downloadBy(app.button("Export"))).path());
  expect(match.games).toEqual([{ bet: 25, totals: [22, 22], coin: "tails", winner: 1 }]);

  const file = info.outputPath("race.json");
  const race = sixfold("unique-six", "--players", "Ann", "Bo", "--save", file);
  expect(await importFiles(page, readFileSync(file))).toBe("Imported 1 game.");
  const exported = await downloadBy(entries(page).filter({ hasText: "Imported" }).getByLabel("Export"));
  expect(readFileSync(await exported.path(), "utf8")).toBe(readFileSync(file, "utf8"));

  const all = await (await downloadBy(app.button("Export all"))).path();
  expect(sixfold("replay", all)).toEqual([race, match]);
  expect(await importFiles(page, readFileSync(all))).toBe("2 games were already here.");

  const files = [];
  page.on("download", (file) => files.push(file.suggestedFilename().split(".").at(-1)));
  await app.button("Export all").dblclick();
  await downloadBy(app.button("Download CSV"));
  await expect.poll(() => files).toEqual(["json", "csv"]);
});

test("Delete all offers an export first, which brings everything back", async ({ app, page }) => {
  await restoreDatabase(page, JSON.parse(sample("database-v1.json")));
  await app.open("history");
  await expect(entries(page)).toHaveCount(5);
  const look = () => page.locator(".entry, .records").allTextContents();
  const before = await look();
  await app.button("Delete all").click();
  const backup = await downloadBy(app.button("Export first"));
  await expect(app.dialog).toContainText("Exported 5 games.");
  await app.answer("Delete all");
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  expect((await dumpDatabase(page)).stores).toMatchObject({ games: [], moves: [] });

  expect(await importFiles(page, readFileSync(await backup.path()))).toBe("Imported 5 games.");
  await expect.poll(look).toEqual(before);
  await app.open();
  await expect(page.getByRole("link", { name: /Continue/ })).toHaveCount(2);
});

test("a result takes the taps on it and goes by itself, and a failure stays", async ({ app, page }) => {
  await page.clock.install();
  await app.open("history");
  const toast = page.locator(".toast");
  await importFiles(page, played("a"));
  await toast.click({ trial: true });
  await page.clock.fastForward(10_000);
  await expect(toast).toHaveCount(0);

  await importFiles(page, "nonsense");
  await page.clock.fastForward(60_000);
  await toast.getByLabel("Dismiss").click();
  await expect(toast).toHaveCount(0);
});

test("a bad file changes nothing, and its cause is named", async ({ app, page }, info) => {
  await app.open("history");
  await importFiles(page, played("a", 4));
  const before = await dumpDatabase(page);
  const good = played("a", 9);
  const text = writeSave(good);
  for (const [content, cause] of [
    ["", "The file is empty."],
    ["a,b\n1,2", "This is not a Sixfold save."],
    [text.slice(0, -30), "The save is cut off"],
    [text.replace('"version":1', '"version":2'), "from a newer Sixfold"],
    [writeHistory([good, { ...good, moves: good.moves.slice(1) }]), "Save 2 of 2: Move 1 breaks the rules."],
  ]) {
    const said = await importFiles(page, good, content);
    expect(said).toMatch(/^Cannot import "file-2.json"\..*Nothing was changed\.$/);
    expect(said).toContain(cause);
  }

  const huge = info.outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 128_000_001);
  await page.locator('[type="file"]').setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("A save has at most 128 MB.");
  expect(await dumpDatabase(page)).toEqual(before);
});

test("a file that is dropped on the page is imported, also as Notepad saves it", async ({
  app,
  page,
}, info) => {
  const file = info.outputPath("game.txt");
  const edited = JSON.stringify({ ...played("a"), id: "a/b?c#%" }, null, 2).replaceAll("\n", "\r\n");
  writeFileSync(file, `\ufeff${edited}`, "utf16le");
  await app.open("history");
  await expect(app.button("Import")).toBeVisible();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  const drag = (type) => devTools.send("Input.dispatchDragEvent", { type, x: 100, y: 20, data });
  await drag("dragEnter");
  await drag("dragOver");
  await expect(page.getByText("Drop to import")).toBeVisible();
  await drag("drop");
  await expect(app.status).toHaveText(/^Imported 1 game\. Games imported one by one set no records/);
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(app.money).toHaveText(["100", "100"]);
});

test("the sample files open in the browser and with the command", async ({ app, page }) => {
  const names = readdirSync(SAMPLES).filter((name) => /^(save|history)-/.test(name));
  await app.open("history");
  expect(await importFiles(page, ...names.map(sample))).toBe(
    "Imported 10 games. 11 games were already here. Imported the daily scores. Imported the class board.",
  );
  for (const result of [/Ann against BoLevel after 2 games/, /All six in 8 rolls/, /Bob 🐺 beat.*9 rolls/]) {
    await expect(entries(page).filter({ hasText: result })).toHaveCount(1);
  }
  expect(sixfold("replay", `${SAMPLES}save-v1-dice-roller.json`).games).toEqual([
    { bet: 10, totals: [19, 22], coin: null, winner: 1 },
    { bet: 10, totals: [12, 12], coin: "heads", winner: 0 },
  ]);
  expect(sixfold("replay", `${SAMPLES}save-v1-unique-six.json`)).toMatchObject({ winner: 0, totalRolls: 8 });
  expect(sixfold("replay", `${SAMPLES}save-v1-race.json`)).toMatchObject({ winner: 0, totalRolls: 17 });
  for (const version of [1, 2, 3])
    expect(sixfold("replay", `${SAMPLES}history-v${version}.json`)).toHaveLength(5);
});

test("the sample database opens, with the games of the sample export", async ({ app, page }) => {
  await restoreDatabase(page, JSON.parse(sample("database-v1.json")));
  await app.open();
  await expect(page.getByRole("link", { name: /Continue/ })).toHaveCount(2);
  await app.open("history");
  expect(await jsonBy(app.button("Export all"))).toEqual({
    ...JSON.parse(sample("history-v2.json")),
    version: 3,
  });
  await app.open("unique-six/race");
  await expect(app.roll).toHaveText("Roll for Bo");
  await app.throwDice();
  await expect(page.locator(".rolls")).toHaveText(["3 rolls", "3 rolls"]);
});

test("the sample preferences open", async ({ app, page }) => {
  await app.open("dice-roller", JSON.parse(sample("preferences-v1.json")));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "neon");
  await expect(app.field(/2 name/)).toHaveValue("Bo");
  await expect(app.field(/1 money/)).toHaveValue("20");
});
