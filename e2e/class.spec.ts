import { readFile } from "node:fs/promises";
import type { App } from "./helpers/app.ts";
import { withShortGames } from "./helpers/class.ts";
import { expect, test } from "./helpers/online.ts";
import { EIGHT_ROLLS } from "./helpers/seeds.ts";

const figures = ({ page }: App) => page.getByRole("definition");
const games = (app: App) => figures(app).first();

async function openClass(teacher: App): Promise<string> {
  await teacher.open();
  await teacher.page.getByRole("link", { name: "For a class" }).click();
  await teacher.button("Open a class").click();
  return (await teacher.field("Invite link").inputValue()).replace(/.*#\//, "");
}

async function joinClass(pupil: App, route: string, name: string): Promise<void> {
  await pupil.open(route);
  await pupil.field(/name/).fill(name);
  await pupil.button("Join").click();
  await expect(pupil.roll).toBeEnabled();
}

async function csvOf(app: App): Promise<string[]> {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.button("Download CSV").click()]);
  return (await readFile(await file.path(), "utf8")).trimEnd().split("\r\n").slice(1);
}

test("a lesson, from opening the class to deleting it", async ({ friend }) => {
  const [teacher, pupil] = [await friend(), await withShortGames(await friend())];
  const route = await openClass(teacher);
  await pupil.begin("unique-six");
  await pupil.throwDice(2);
  await joinClass(pupil, `${route.toUpperCase().replaceAll("-", "")}?seed=${EIGHT_ROLLS}`, "=Ann");
  await expect(pupil.page.getByText(/Seeded/)).toBeHidden();
  await pupil.throwDice();
  await pupil.press(pupil.button("New Game"));
  await expect(pupil.stakes).toContainText("Finish this game first");
  await pupil.open("history");
  await pupil
    .button(/^Continue/)
    .first()
    .click();
  await expect(pupil.field("Rolls taken")).toHaveValue("1 roll so far");
  await pupil.rested();
  await pupil.playToEnd();
  const [rolls] = /\d+/.exec(await pupil.field("Rolls taken").inputValue());
  await expect(pupil.page.getByText("Yours is the first game on the board!")).toBeVisible();
  await expect(figures(teacher)).toHaveText(["1", rolls, "14.7", rolls, rolls]);
  expect(await csvOf(teacher)).toEqual([expect.stringContaining(`,unique-six,1,'=Ann,1,${rolls},,`)]);

  await pupil.open("unique-six");
  await expect(pupil.field("Rolls taken")).toHaveValue("2 rolls so far");
  await pupil.open(route);
  await teacher.button("Hide names").click();
  await expect(teacher.page.getByText("Ann")).toHaveCount(0);
  await teacher.button("Pause").click();
  await expect(pupil.button("New Game")).toBeDisabled();
  await teacher.button("Resume").click();
  await expect(pupil.button("New Game")).toBeEnabled();

  await teacher.button(/^Pupil 1/).click();
  await teacher.answer(`Remove the game of ${rolls} rolls`);
  await expect(games(teacher)).toHaveText("0");
  await teacher.button(/^Pupil 1/).click();
  await teacher.answer("Remove Pupil 1");
  await expect(pupil.page.getByText(/taken your name off/)).toBeVisible();
  await teacher.button("Delete class").click();
  await teacher.answer("Delete class");
  await expect(pupil.page.getByText("The teacher has deleted this class.")).toBeVisible();
  await expect(teacher.button("Open a class")).toBeVisible();
  await expect(teacher.page.getByRole("link", { name: /^Class of/ })).toHaveCount(0);
});

test("games that end while the server is dead are counted once it is back, and once only", async ({
  friend,
  host,
}) => {
  const [teacher, pupil] = [await friend(), await withShortGames(await friend())];
  const route = await openClass(teacher);
  await joinClass(pupil, route, "Ann");
  await pupil.playToEnd();
  await expect(games(teacher)).toHaveText("1");
  await host.kill();
  for (const _ of [1, 2]) {
    await pupil.press(pupil.button("New Game"));
    await pupil.playToEnd();
  }
  await expect(pupil.page.getByText(/Your 2 games will be sent/)).toBeVisible();
  await pupil.page.goto("about:blank");
  await host.start();
  await pupil.open(route);
  await expect(pupil.page.getByText(/You are on the board/)).toBeVisible();
  await pupil.page.reload();
  await expect(pupil.page.getByText(/You are on the board/)).toBeVisible();

  await teacher.open("class");
  await teacher.page.getByRole("link", { name: /^Class of/ }).click();
  await expect(teacher.button(/^Ann/)).toBeVisible();
  await expect(games(teacher)).toHaveText("3");
  await pupil.open(`${route}/board`);
  await expect(pupil.page.getByText(/Only the browser that opened/)).toBeVisible();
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
  await expect(figures(teacher)).toHaveText(["2", "10.5", "14.7", "9", "12"]);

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
  await expect(figures(app)).toHaveText(["4", "10.3", "14.7", "8", "14"]);

  await app.button("Hide names").click();
  await expect(page.getByRole("main")).not.toContainText(/Zoé|Ali|Jo:/);
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Download CSV").click()]);
  const buffer = await readFile(await file.path());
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
    const [file] = await Promise.all([page.waitForEvent("download"), app.button("Download CSV").click()]);
    files.push({ name: "class.csv", mimeType: "text/csv", buffer: await readFile(await file.path()) });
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

test("a second Mia sees what the board calls her", async ({ friend }) => {
  const [teacher, first, second] = [await friend(), await friend(), await friend()];
  const route = await openClass(teacher);
  for (const pupil of [first, second]) await joinClass(pupil, route, "Mia");
  await expect(second.page.getByText(/calls you .?Mia.? \(2\)/)).toBeVisible();
  await expect(first.page.getByText(/calls you/)).toBeHidden();
});
