import { readFile } from "node:fs/promises";
import { seedWhere } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const names = ["Ann", "Bo"];
const winsAt = (page) => page.locator(".wins");
const isRun = (faces) => new Set(faces).size === faces.length;

test("players are added, removed and remembered, and the computer takes its turns", async ({ app, page }) => {
  await app.open("unique-six/race", { names });
  await app.field("Player 2 name").fill("Bea");
  for (const [seat, name] of [
    [3, "Cy"],
    [4, "Dee"],
  ]) {
    await app.button("Add player").press("Enter");
    await app.field(`Player ${seat} name`).fill(name);
  }
  await app.button("Remove player 2").press("Enter");
  await expect(app.button("Add player")).toBeFocused();
  await page.reload();
  await app.button("Add player").press("Enter");
  await expect(app.field("Player 4 name")).toHaveValue("Bea");
  await page.getByRole("combobox", { name: "Who plays seat 3" }).selectOption("Computer");
  await app.start();

  await expect(page.locator(".chance strong")).toHaveText(["28%", "26%", "24%", "22%"]);
  for (const name of ["Ann", "Cy", "Bea"]) await app.press(app.button(`Roll for ${name}`));
  await expect(page.locator(".rolls")).toHaveText(Array(4).fill("1 roll"));
});

test("press on: a choice outlasts a reload, Stop keeps the faces, and a repeat loses them", async ({
  app,
  page,
}) => {
  const seed = seedWhere(
    5,
    (faces) => isRun(faces.slice(0, 2)) && isRun(faces.slice(2, 4)) && faces[4] === faces[2],
  );
  await app.open(`unique-six/race?seed=${seed}`, { names });
  await app.button(/^House rules/).click();
  await page.getByRole("checkbox", { name: "Press on" }).check();
  await app.answer("Done");
  await app.start();
  await app.throwDice(2);
  await expect(page).toHaveURL(/house-rules=press-on/);
  await page.reload();
  await expect(page.getByText("at risk")).toHaveCount(2);
  await app.button("Stop with 2").press("Enter");
  await expect(app.button("Roll for Bo")).toBeFocused();

  await app.throwDice(3);
  await expect(app.status).toContainText(/Bo rolls \d, a repeat, and loses/);
  await expect(page.locator("input.found")).toHaveCount(2);
  await expect(app.button(/^Stop/)).toBeHidden();
  await app.button("Rules").click();
  await expect(app.dialog).toContainText("Press on");
});

test("press on: a hint gives the best choice against the computer", async ({ app }) => {
  await app.begin(`unique-six/race?seed=${seedWhere(3, isRun)}&house-rules=press-on`, { computer: true });
  await app.throwDice(3);
  await app.button("Hint").click();
  await expect(app.status).toHaveText("Press on: 57% to win, against 55%.");
});

test("a won race counts on the table, in History's head to head, and in its CSV", async ({ app, page }) => {
  await app.begin(`unique-six/race?seed=${seedWhere(6, isRun)}&house-rules=press-on`, { names });
  await app.throwDice(5);
  await expect(winsAt(page)).toHaveCount(0);
  await app.throwDice();
  await expect(winsAt(page)).toHaveText(["1", "0"]);
  await page.reload();
  await app.press(app.button("New Game"));
  await page.reload();
  await expect(winsAt(page)).toHaveText(["1", "0"]);

  await app.open("history");
  await expect(page.getByText("Ann leads Bo, 1 to 0.")).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Download CSV").click()]);
  const rows = (await readFile(await file.path(), "utf8")).trim().split("\r\n");
  expect(rows.map((row) => row.split(",").slice(4, 7).join())).toEqual([
    "name,won,score",
    "Ann,1,6",
    "Bo,0,0",
  ]);
});

test("a renamed computer in a later seat keeps its name, wherever it moves", async ({ app, page }) => {
  await app.open("unique-six/race", { names, racers: 3, computers: [false, false, true] });
  await app.field("Player 3 name").fill("Hal");
  await app.start();
  await expect(app.roll).toBeEnabled();
  await app.choose("New settings");
  await expect(app.field("Player 3 name")).toHaveValue("Hal");
  await page.reload();
  await expect(app.field("Player 3 name")).toHaveValue("Hal");
  const seated = () => page.getByRole("textbox").evaluateAll((fields) => fields.map(({ value }) => value));
  for (const [button, expected] of [
    ["Remove player 2", ["Ann", "Hal"]],
    ["Add player", ["Ann", "Hal", "Bo"]],
    ["Remove player 1", ["Bo", "Hal"]],
    ["Add player", ["Bo", "Hal", "Ann"]],
    ["Remove player 2", ["Bo", "Ann"]],
    ["Add player", ["Bo", "Ann", "Hal"]],
  ]) {
    await app.button(button).press("Enter");
    await expect.poll(seated).toEqual(expected);
  }
  await expect(page.getByRole("combobox").last()).toHaveValue("computer");
  await page.getByRole("combobox").first().selectOption("computer");
  await expect(app.field("Player 2 name")).not.toHaveValue(/Hal|Ann/);
});

test("a name that was only typed waits for its seat, while the computer has it", async ({ app, page }) => {
  await app.open("unique-six/race", { names, racers: 3 });
  await app.field("Player 2 name").fill("Di");
  await page.getByRole("combobox").first().selectOption("computer");
  await app.button("Remove player 1").press("Enter");
  await page.getByRole("radio", { name: "Friend" }).check();
  await expect(app.field("Player 2 name")).toHaveValue("Di");
});
