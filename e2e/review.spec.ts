/** What follows a match: its review, the daily score, and a new best. */
import type { App } from "./helpers/app.ts";
import { dailyOf, houseMatchOf, seatGames, setDay } from "./helpers/daily.ts";
import { MATCH, played, reload } from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

test.use({ reducedMotion: "reduce" });

const lessonsOf = ({ page }: App) => page.getByRole("link", { name: /was better/ });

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

  const lesson = lessonsOf(app).nth(1);
  const [, game, sentence] = /^Game (\d) (.*)/.exec(await lesson.innerText());
  await lesson.press("Enter");
  await expect(app.stakes).toHaveText(sentence);
  await expect(page.locator(".progress")).toContainText(`Game ${game}`);
  await page.getByRole("link", { name: "Back to the review" }).press("Enter");
  await expect(lesson).toBeFocused();
  await expect(lesson).toContainText(sentence);

  await app.open("history");
  await app.button("Review").click();
  await expect(lessonsOf(app)).toHaveCount(3);
});

test("a review whose worker does not load says so, and can be tried again", async ({ app, page, faults }) => {
  await seatGames(page, { "dice-roller": houseMatchOf(["Ann", "Bo"]) });
  await app.open("history");
  await page.route("**/worker-*.js", (route) => route.abort(), { times: 1 });
  await app.button("Review").click();
  await app.answer("Try again");
  await expect(lessonsOf(app)).toHaveCount(3);
  faults.length = 0;
});

test("the daily match outlasts midnight, leaves the other table alone, and counts once", async ({
  app,
  page,
}) => {
  const yesterday = { "2026-03-01": { id: "daily-2026-03-01-test", gain: -900 } };
  await page.addInitScript((days) => {
    localStorage["sixfold.daily"] ??= JSON.stringify({ version: 1, days });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  }, yesterday);
  const daily = dailyOf("2026-03-02");
  await seatGames(page, {
    "dice-roller": played("a", 3),
    daily: { ...daily, moves: daily.moves.slice(0, -4) },
  });
  await setDay(page, "2026-03-02");
  await app.open("daily");
  await app.sheet.waitFor();
  await expect(page.locator(".odds").or(app.button(/^Hint/))).toHaveCount(0);
  await setDay(page, "2026-03-03");
  await app.rested();
  while (!/^Review/.test(await app.big.innerText())) await app.press(app.big);
  await expect(page.getByRole("alert")).toContainText("beats your daily score of −900");
  await app.big.press("Enter");

  await expect(lessonsOf(app).first()).toBeVisible();
  await expect(app.field("Lines to share")).toHaveValue(
    /March 2, 2026\n.* of \d+ best choices\n.*2-day streak\n.*#\/daily$/,
  );
  await app.button("Copy to share").click();
  await expect(app.button("Copied")).toBeVisible();

  await app.button(/^Start/).press("Enter");
  await expect(app.bet).toHaveValue("10");
  await expect(app.bet).not.toBeEditable();
  await expect(app.button("All in")).toHaveCount(0);
  await app.open("");
  await expect(page.locator('a[href="#/daily"]')).toContainText("Under way");
  await app.open("history");
  await expect(page.getByText("Under way")).toHaveCount(2);
  await page.locator(".entry").filter({ hasText: "Under way" }).first().getByLabel("Delete").click();
  await app.answer("Delete");
  await expect(page.getByText("Under way")).toHaveCount(1);
  await app.open("daily");
  await reload(app);
  await expect(page.getByText("so it has no score")).toBeVisible();
  await expect(app.button(/^Start/)).toHaveCount(0);

  await app.open("history");
  await app.button("Delete all").click();
  await app.answer("Delete all");
  await expect(page.getByText("Under way")).toHaveCount(0);
  await app.open("daily");
  await expect(app.button(/^Start/)).toBeEnabled();
  await expect(page.getByText(/streak/)).toHaveCount(0);
});

test("Home's daily link keeps the focus when its streak arrives", async ({ app, page }) => {
  let noteFocused = () => {};
  const isFocused = new Promise<void>((resolve) => (noteFocused = resolve));
  await page.route("**/daily-standing-*.js", (route) => isFocused.then(() => route.continue()));
  await page.addInitScript(() => {
    const day = new Date().toLocaleDateString("sv");
    const days = { [day]: { id: `daily-${day}-test`, gain: 20 } };
    localStorage["sixfold.daily"] = JSON.stringify({ version: 1, days });
  });
  await app.open("");
  const link = page.locator('a[href="#/daily"]');
  await link.focus();
  noteFocused();
  await expect(link).toContainText("+20");
  await expect(link).toBeFocused();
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
