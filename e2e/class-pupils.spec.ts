/** What a pupil is told and can mend, and what the teacher is told of keeping a class. */
import type { App } from "./helpers/app.ts";
import { guess, withShortGames } from "./helpers/class.ts";
import { expect, test } from "./helpers/online.ts";

const games = ({ page }: App) => page.getByRole("definition").first();
const roster = ({ page }: App) => page.locator(".roster bdi");

/** Opens a class, and gives its route. */
async function lesson(teacher: App, ...pupils: [App, string][]): Promise<string> {
  await teacher.open("class");
  await teacher.button("Open a class").click();
  const route = (await teacher.field("Invite link").inputValue()).replace(/.*#\//, "");
  for (const [pupil, name] of pupils) {
    await pupil.open(route);
    await giveName(pupil, name, "Join");
  }
  return route;
}

async function giveName(pupil: App, name: string, button: string): Promise<void> {
  await pupil.field(/name/).fill(name);
  await pupil.press(pupil.button(button));
  if (button === "Join") await guess(pupil, "12");
  await expect(pupil.roll).toBeEnabled();
}

/** Leaves games of six rolls that wait to be sent, as a lesson with no network does, and comes back. */
async function comeBackWith({ page }: App, count: number): Promise<void> {
  await page.evaluate((count) => {
    const kept = JSON.parse(localStorage["sixfold.classes"]);
    const faces = [1, 2, 3, 4, 5, 6];
    Object.values(kept.joined)[0].unsent = Array.from({ length: count }, (_, n) => ({
      game: { id: String(n).padStart(32, "0"), startedAt: "2026-01-02T03:04:05.000Z", faces },
      endedAt: Date.now(),
    }));
    localStorage["sixfold.classes"] = JSON.stringify(kept);
  }, count);
  await page.reload();
}

test("opening a class asks the browser to keep its key, and tells how long the class is kept", async ({
  friend,
}) => {
  const teacher = await friend();
  await teacher.page.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      window.name = "asked";
      return true;
    };
  });
  await lesson(teacher);
  await expect(teacher.page.getByText(/deleted after 120 days with no visit/)).toBeVisible();
  expect(await teacher.page.evaluate(() => window.name)).toBe("asked");
});

test("a removed game is not said to be on the board, though another is as long", async ({ friend }) => {
  const [teacher, ann, bo] = [await friend(), await withShortGames(await friend()), await friend()];
  await lesson(teacher, [ann, "Ann"], [bo, "Bo"]);
  await ann.playToEnd();
  await comeBackWith(bo, 1);
  await expect(ann.page.getByText(/You are on the board/)).toBeVisible();
  await teacher.button(/^Ann/).click();
  await teacher.answer("Remove the result 6");
  await expect(ann.page.getByText(/results so far/)).toBeVisible();
});

test("a pupil mends their name in mid-game, and hands the device on after it", async ({ friend }) => {
  const [teacher, pupil] = [await friend(), await withShortGames(await friend())];
  await lesson(teacher, [pupil, "Zde"]);
  await pupil.throwDice(2);
  await pupil.choose("Next pupil");
  await expect(pupil.page.getByRole("dialog")).toContainText("Finish this game first");
  await pupil.answer("Close");
  await pupil.choose("Change my name");
  await giveName(pupil, "Zed", "Save");
  await expect(pupil.field("Rolls taken")).toHaveValue("2 rolls so far");
  await expect(pupil.page.getByText("Zde")).toHaveCount(0);
  await pupil.playToEnd();
  await expect(pupil.page.getByText(/first game on the board/)).toBeVisible();

  await pupil.choose("Next pupil");
  await pupil.answer("Next pupil");
  await expect(pupil.page.getByText(/Guess, play/)).toBeVisible();
  await giveName(pupil, "Zed", "Join");
  await pupil.playToEnd();
  await expect(roster(teacher)).toHaveText(["Zed", "Zed (2)"]);
  await expect(games(teacher)).toHaveText("2");
  await teacher.button(/^Zed/).first().click();
  await teacher.answer("Remove Zed");
  await expect(roster(teacher)).toHaveText(["Zed (2)"]);
  await expect(games(teacher)).toHaveText("1");
});

test("a backlog of 100 games stays within the server's rate", async ({ friend }) => {
  const [teacher, pupil] = [await friend(), await friend()];
  await lesson(teacher, [pupil, "Ann"]);
  await comeBackWith(pupil, 100);
  await expect(games(teacher)).toHaveText("100", { timeout: 60_000 });
  expect(pupil.heard.join()).not.toContain("too-many");
});
