/** The board that needs no server. */
import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import type { App } from "./helpers/app.ts";
import { withShortGames } from "./helpers/class.ts";
import { EIGHT_ROLLS } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const figures = ({ page }: App) => page.getByRole("definition");
const games = (app: App) => figures(app).first();

async function fileOf(app: App): Promise<Buffer> {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button("Download CSV").click()]);
  return readFile(await file.path());
}

const csvOf = async (app: App) => `${await fileOf(app)}`.trimEnd().split("\r\n").slice(1);

test("each experiment keeps its results, and tells nothing exact until Reveal", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.open("class");
  const main = page.getByRole("main");
  const lessons = [
    ["Six faces", "Ann 12\nBo 9", ["2", "10.5"], "14.7"],
    ["Two dice", "Ann 4 4\nBo 12", ["3", "4"], "7"],
    ["Ruin", "Ann won\nBo lost", ["2", "50"], "25"],
  ] as const;
  for (const [name, text, told, answer] of lessons) {
    await page.getByRole("radio", { name }).check();
    await app.field(/paste/).fill(text);
    await app.button("Simulate 1,000").click();
    await expect(figures(app)).toHaveText([...told, "?", /\d/]);
    const hidden = await main.ariaSnapshot();
    expect(hidden.replace("Exact answer", "")).not.toMatch(/Exact/);
    await expect(page.locator(".outline, .level")).toHaveCount(0);

    await app.button("Reveal").click();
    await expect(app.status).toHaveText(`The exact answer is ${answer}.`);
    await expect(figures(app).nth(2)).toHaveText(answer);
    await expect(page.locator(".outline, .level")).toHaveCount(2);
    await expect(page.getByRole("table", { name: `Table: ${name}` })).toContainText(/Exact.*Simulated/);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await app.button("Hide the answer").click();
    expect(await main.ariaSnapshot()).toBe(hidden);
  }
  const buffer = await fileOf(app);
  expect((await csvOf(app)).map((row) => row.split(",").at(-2)).join()).toBe(
    "six-faces,six-faces,two-dice,two-dice,two-dice,ruin,ruin",
  );
  await page.reload();
  for (const told of ["7 games were on the board already.", "Added 7 games."]) {
    await page.locator("[type=file]").setInputFiles({ name: "own.csv", mimeType: "text/csv", buffer });
    await expect(page.getByRole("alert")).toHaveText(told);
    for (const [name, , [count]] of lessons) {
      await page.getByRole("radio", { name }).check();
      await expect(games(app)).toHaveText(count);
    }
    await app.button("Start afresh").click();
    await app.answer("Start afresh");
  }
});

test("the board takes typed results, files and this device's games, and outlasts a reload", async ({
  app,
}) => {
  const teacher = await withShortGames(app);
  const { page } = teacher;
  await teacher.begin("unique-six");
  await teacher.playToEnd();
  await teacher.open("class");
  const text = "Ann 12\n\nAl 14 (guessed 10)\nBo 5\nCy: 9";
  await teacher.field(/paste/).fill(text);
  await expect(page.getByRole("alert")).toContainText("Line 4: 5 rolls cannot be");
  await expect(page.getByRole("alert")).toContainText(/Line 3: "Al 14 .guessed 10." is not counted/);
  await expect(page.getByLabel("What each line was read as")).toHaveText(/Ann: 12\s.*Not counted.*Cy: 9/s);
  await expect(figures(teacher)).toHaveText(["2", "10.5", "?", "9", "12"]);

  for (const told of ["Added 1 game.", "1 game was on the board already."]) {
    await teacher.button("Add my games").click();
    await expect(page.getByRole("alert")).toContainText(told);
  }
  const faces = [1, 4, 3, 1, 5, 6, 3, 2];
  const save = (id, setup) => ({
    format: "sixfold",
    version: 1,
    id,
    startedAt: "2026-01-02T03:04:05.000Z",
    game: "unique-six",
    setup: { mode: "shared", players: [{ name: "Dee" }], starts: 0, ...setup },
    moves: faces.map((face, n) => ({ n, type: "throw", seat: 0, faces: [face] })),
  });
  const file = (name, content) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
  await page
    .locator("[type=file]")
    .setInputFiles([
      file("dee.json", JSON.stringify(save("a"))),
      file("seeded.json", JSON.stringify(save("b", { seed: EIGHT_ROLLS, round: 1 }))),
      file("cut.json", JSON.stringify(save("c")).slice(0, 90)),
      file("blank.csv", "\r\n"),
      file("excel.csv", "Name,Rolls\r\nZoë,20\r\n"),
    ]);
  await expect(page.getByRole("alert")).toContainText(
    /Added 2 games.*Left out 1 game.*"cut.json" was not added.*cut off.*"blank.csv" was not added.*empty/,
  );

  await page.reload();
  await expect(teacher.field(/paste/)).toHaveValue(text);
  expect((await csvOf(teacher)).map((row) => row.split(",")[4])).toEqual([
    "Player 1",
    "Dee",
    "Zoë",
    "Ann",
    "Cy",
  ]);
});

test("a table counts once it is ticked, governs nothing that is typed, and can be taken off", async ({
  app,
  page,
}) => {
  await app.open("class");
  await app.field(/paste/).focus();
  await page.keyboard.insertText("Class 7B\nPrénom;Âge;Lancers\nZoé;11;14\nAli;12;9\nBo;11;5\nTotal;34;28");
  await expect(page.getByRole("alert")).toContainText("Tick the columns");
  await expect(games(app)).toHaveText("0");
  await page.getByRole("checkbox", { name: "Results: Lancers" }).check();
  await expect(page.getByText("Tick the columns")).toHaveCount(0);
  await expect(page.getByText("Row 5: 5 rolls cannot be")).toBeVisible();
  await app.field(/paste/).fill("Jo 8,10");
  await page.reload();
  await expect(figures(app)).toHaveText(["4", "10.3", "?", "8", "14"]);

  await app.button("Hide names").click();
  await expect(page.getByRole("main")).not.toContainText(/Zoé|Ali|Jo:/);
  const buffer = await fileOf(app);
  expect(buffer.toString()).not.toMatch(/Zoé|Ali|Jo/);
  await app.button("Take off the board").click();
  await expect(games(app)).toHaveText("2");
  for (const told of [
    "Added 2 games.2 games were on the board already.",
    "4 games were on the board already.",
  ]) {
    await page.locator("[type=file]").setInputFiles({ name: "own.csv", mimeType: "text/csv", buffer });
    await expect(page.getByRole("alert")).toHaveText(told);
  }
  await expect(games(app)).toHaveText("4");
});

test("cells that are pasted from the clipboard become a table", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await app.open("class");
  await page.evaluate(() => navigator.clipboard.writeText("Ann\t14\r\nBo\t9\r\n"));
  await app.field(/paste/).press("ControlOrMeta+v");
  await expect(page.getByRole("alert")).toHaveText("Added 2 games.");
  await expect(app.field(/paste/)).toHaveValue("");
});

test("two classes that were typed in turn share no result", async ({ app, page }) => {
  await app.open("class");
  const files = [];
  for (const text of ["14 9", "14 20"]) {
    await app.field(/paste/).fill(text);
    files.push({ name: "class.csv", mimeType: "text/csv", buffer: await fileOf(app) });
  }
  await app.field(/paste/).fill("");
  await page.locator("[type=file]").setInputFiles(files);
  await expect(games(app)).toHaveText("4");
});

test("a long table's total is in sight, and is asked about by name", async ({ app, page }) => {
  await app.open("class");
  const rows = [..."ABCDEFGHIJKL"].map((letter, at) => `Zoé ${letter};${at + 6}`);
  const buffer = Buffer.from(["Name;Würfe", ...rows, "Gesamtergebnis;138"].join("\n"), "latin1");
  await page.locator("[type=file]").setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("region", { name: "7b.csv" })).toContainText(
    /Is row 14 .*Gesamtergebnis.*Zoé L/,
  );
  await expect(games(app)).toHaveText("12");
  await page.getByRole("checkbox", { name: "Count row 14" }).check();
  await expect(games(app)).toHaveText("13");
});
