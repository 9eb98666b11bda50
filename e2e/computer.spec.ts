import type { App } from "./helpers/app.ts";
import { facesOf, TIE } from "./helpers/seeds.ts";
import { entries, reload, secondTab, storedMoves } from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

const COMPUTER = { computer: true };

/** Gives a function that tells all that has been announced since. */
async function listen({ status }: App) {
  const heard = await status.evaluateHandle((region) => {
    const heard: string[] = [];
    const note = () => region.textContent && heard.push(region.textContent);
    new MutationObserver(note).observe(region, { childList: true, characterData: true, subtree: true });
    return heard;
  });
  return () => heard.jsonValue();
}

test("the computer throws the second seat's dice, and each throw is announced once", async ({
  app,
  page,
}) => {
  await app.open(`dice-roller?seed=${TIE}`);
  await page.getByRole("radio", { name: "Computer" }).check();
  await expect(app.field(/2 name/)).toHaveValue("Bolt");
  await app.press(app.button(/^Start/));
  const heard = await listen(app);
  await app.throwDice(3);

  const faces = facesOf(TIE, 12);
  const throws = [0, 1, 2, 3, 4, 5].map(
    (n) => `${n % 2 ? "Bolt" : "Player 1"} rolls ${faces[2 * n]} and ${faces[2 * n + 1]}`,
  );
  expect((await heard()).map((text) => text.split(",")[0])).toEqual(throws);
  await app.press(app.flip);
  await expect(app.money).toHaveText(["75", "125"]);
});

test("the computer races to the end, and starts the next race", async ({ app, page }) => {
  await app.begin("unique-six/race?seed=lesson", COMPUTER);
  const heard = await listen(app);
  await app.playToEnd();
  const throws = facesOf("lesson", 17).map((face, n) => `${n % 2 ? "Bolt" : "Player 1"} rolls ${face}`);
  expect((await heard()).map((text) => text.split(",")[0])).toEqual(throws);

  await app.button("New Game").click();
  await expect(page.locator(".rolls")).toHaveText(["0 rolls", "1 roll"]);
  await expect(app.roll).toHaveText("Roll for Player 1");
});

for (const route of ["dice-roller", "unique-six/race"]) {
  test(`${route}: nobody throws for the computer, and it goes on after a reload`, async ({ app, page }) => {
    await app.begin(route, COMPUTER);
    await app.holdTime();
    await app.pace(20);
    await app.roll.click();
    await expect(app.roll).toHaveText("Roll for Bolt");
    await expect(app.roll).toBeDisabled();
    await app.roll.click({ force: true });
    expect(await storedMoves(page)).toHaveLength(1);

    await reload(app);
    await app.rested();
    expect((await storedMoves(page)).map(({ seat }) => seat)).toEqual([0, 1]);
  });
}

test("with two tabs open, the computer throws once", async ({ app, page }) => {
  await app.begin("dice-roller", COMPUTER);
  const other = await secondTab(app, "dice-roller");
  await app.throwDice(2);
  await expect(other.totals).toHaveText(await app.totals.allTextContents());
  expect((await storedMoves(page)).map(({ seat }) => seat)).toEqual([0, 1, 0, 1]);
});

test("the computer waits while a dialog is open", async ({ app, page }) => {
  await page.clock.install();
  await app.begin("dice-roller", COMPUTER);
  const letGo = await app.holdTime();
  await app.roll.click();
  await app.button("Menu").click();
  await letGo();
  await expect(app.big).toHaveText("Roll for Bolt");
  await page.clock.runFor(10_000);
  expect(await storedMoves(page)).toHaveLength(1);
  await app.answer("Close");
  await expect(app.roll).toHaveText("Roll for Player 1");
});

test("quitting loses the bet to the computer", async ({ app }) => {
  await app.begin("dice-roller", COMPUTER);
  await app.throwDice();
  await app.choose("Quit");
  await expect(app.dialog).toContainText("you lose this game's bet of 25");
  await app.answer("Quit");
  await expect(app.money).toHaveText(["75", "125"]);
});

test("New Game in mid-race loses the race to the computer", async ({ app, page }) => {
  await app.begin("unique-six/race", COMPUTER);
  await app.throwDice();
  await app.button("New Game").click();
  await expect(app.dialog).toContainText("You will lose the race");
  await app.answer("End this game");
  await expect(page.locator(".rolls").first()).toHaveText("0 rolls");
  await app.open("history");
  await expect(entries(page).last()).toHaveText(/Bolt beat Player 1.*Quit after 2 rolls/);
});
