import { readFile } from "node:fs/promises";
import type { App } from "./helpers/app.ts";
import { guess, withShortGames } from "./helpers/class.ts";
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
  await pupil.press(pupil.button("Join"));
  await guess(pupil, "12");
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
  await expect(figures(teacher)).toHaveText(["1", rolls, "?", rolls, rolls]);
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
  await teacher.answer(`Remove the result ${rolls}`);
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
  await expect(pupil.page.getByText(/Only the teacher can open/)).toBeVisible();
});

test("a second Mia sees what the board calls her", async ({ friend }) => {
  const [teacher, first, second] = [await friend(), await friend(), await friend()];
  const route = await openClass(teacher);
  for (const pupil of [first, second]) await joinClass(pupil, route, "Mia");
  await expect(second.page.getByText(/calls you .?Mia.? \(2\)/)).toBeVisible();
  await expect(first.page.getByText(/calls you/)).toBeHidden();
});
