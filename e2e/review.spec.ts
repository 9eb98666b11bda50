/** What follows a match: its review, and a new best. */
import type { App } from "./helpers/app.ts";
import { houseMatchOf, seatGames } from "./helpers/coach.ts";
import { MATCH, played } from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

test.use({ reducedMotion: "reduce" });

const lessonsOf = ({ page }: App) => page.getByRole("dialog").getByRole("listitem");

test("a review adds up for each person, and leads to a choice and back", async ({ app, page }) => {
  await seatGames(page, { "dice-roller": houseMatchOf(["Ann", "Bo"]) });
  await app.open("dice-roller");
  await app.button("Review").click();
  const sumOf = async (name: string) => {
    await app.dialog.getByRole("radio", { name }).check();
    await expect(app.dialog).toContainText(`${name} chose best`);
    const terms = await app.dialog.locator(".review-sum strong").allInnerTexts();
    return terms.map((term) => Number(term.replace("−", "-").replace("=", "")));
  };
  const [luck, choices, gain] = await sumOf("Ann");
  expect(luck + choices).toBe(gain);
  expect(await sumOf("Bo")).toEqual([0 - luck, 0 - choices, 0 - gain]);

  const [, best, made] = /best (\d+) times? out of (\d+)/.exec(await app.dialog.innerText());
  await expect(lessonsOf(app)).toHaveCount(made - best);

  const lesson = lessonsOf(app).nth(1);
  await expect(lesson.getByText(/^Best:/)).toBeHidden();
  await lesson.getByText("Show the answer").click();
  const sentence = await lesson.getByText(/^Best:/).innerText();
  await lesson.getByRole("button", { name: "See it in the replay" }).press("Enter");
  await expect(app.stakes).toHaveText(sentence);
  await page.getByRole("link", { name: "Back to the review" }).press("Enter");
  await expect(lesson.getByRole("button", { name: "Try again" })).toBeFocused();
});

test("Try again puts a player into each mistake, with the answer hidden, and then leads back", async ({
  app,
  page,
}) => {
  await seatGames(page, { "dice-roller": houseMatchOf(["Ann", "Bo"]) });
  await app.open("history");
  await app.button("Review").click();
  await lessonsOf(app).first().waitFor();
  const reasons = (await app.dialog.locator("details > p").allTextContents()).slice(-2);
  await app.button("Try again").nth(-2).press("Enter");
  for (const reason of reasons) {
    await expect(page.locator(".question")).toContainText("Ann");
    await expect(page.locator("body")).not.toContainText(/in 100|%|on average|Best/);
    // The match's own mistake was the usual step.
    await app.big.dispatchEvent("click");
    await expect(app.status).toHaveText(`There was a better choice. ${reason.replace(/^Best:.*?\. /, "")}`);
    await app.button(/^Next/).dispatchEvent("click");
  }
  await expect(app.button("Try again").nth(-2)).toBeFocused();
});

test("a review whose worker does not load says so, and can be tried again", async ({ app, page, faults }) => {
  await seatGames(page, { "dice-roller": houseMatchOf(["Ann", "Bo"]) });
  await app.open("history");
  await page.route("**/worker-*.js", (route) => route.abort(), { times: 1 });
  await app.button("Review").click();
  await app.answer("Reload the review");
  await expect(lessonsOf(app).first()).toBeVisible();
  faults.length = 0;
});

test("a new best is celebrated once, when the match has ended", async ({ app, page }) => {
  const throws = (winners: number[]) =>
    winners.flatMap((winner) =>
      [0, 1].map((seat) => ({ type: "throw", seat, faces: [seat === winner ? 6 : 1] })),
    );
  const matchOf = (id: string, winners: number[]) => ({
    ...played("", 0, { ...MATCH, setup: { ...MATCH.setup, dice: 1, rolls: 1 } }),
    id,
    moves: throws(winners).map((move, n) => ({ n, ...move })),
  });
  await seatGames(page, { "dice-roller": matchOf("new", [1, 1, 1]), elsewhere: matchOf("old", [0, 0]) });
  await app.open("dice-roller");
  await app.rested();
  await app.choose("Quit");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app.answer("Quit");
  await expect(page.getByRole("alert")).toHaveText("A new best! Bo won 3 games in a row, which beats 2.");
  await app.rested();
  await app.big.press("Enter");
  await expect(app.roll).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
