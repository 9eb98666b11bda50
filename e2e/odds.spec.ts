import { EIGHT_ROLLS, seedWhere, TIE } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const shares = (page) => page.locator(".odds-bar strong");

test("Dice Roller shows each player's chance, and changes it only when the dice rest", async ({
  app,
  page,
}) => {
  const seed = seedWhere(4, ([a, b, c, d]) => a + b === 7 && c + d === 6);
  await app.begin(`dice-roller?seed=${seed}`);
  await app.throwDice();
  await expect(shares(page)).toHaveText(["Player 1: 50%", "Player 2: 50%"]);

  await app.pace(0);
  await app.roll.click();
  await expect(app.roll).toBeDisabled();
  await expect(shares(page)).toHaveText(["Player 1: 50%", "Player 2: 50%"]);
  await app.pace(20);
  await expect(shares(page)).toHaveText(["Player 1: 58%", "Player 2: 42%"]);
});

test("a tie is even until the coin lands, and a settled game has no odds", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice(6);
  await expect(shares(page)).toHaveText(["Player 1: 50%", "Player 2: 50%"]);
  await app.press(app.flip);
  await expect(shares(page)).toHaveCount(0);
});

test("a game that is all but won is not shown as won", async ({ app, page }) => {
  const seed = seedWhere(8, ([a, b, c, d, e, f, g, h]) => a + b + e + f - c - d - g - h === 10);
  await app.begin(`dice-roller?seed=${seed}`);
  await app.throwDice(4);
  await expect(shares(page)).toHaveText(["Player 1: >99%", "Player 2: <1%"]);
});

test("a race favours whoever starts", async ({ app, page }) => {
  await app.begin("unique-six/race");
  await expect(shares(page)).toHaveText(["Player 1: 53%", "Player 2: 47%"]);
});

test("a solo game shows the rolls to expect, and at its end how lucky it was", async ({ app, page }) => {
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await expect(page.locator(".odds")).toContainText("14.7 rolls to go");
  await app.throwDice(7);
  await expect(page.locator(".odds")).toContainText("6.0 rolls to go");
  await app.throwDice();
  await expect(page.locator(".odds")).toHaveText("Only 11% of games end this soon.");
});

test("the odds can be switched off, and stay off", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  await expect(shares(page)).toHaveCount(2);
  await app.button("Menu").click();
  await app.dialog.getByRole("checkbox", { name: "Show the odds" }).uncheck();
  await app.answer("Close");
  await expect(shares(page)).toHaveCount(0);
  await page.reload();
  await app.throwDice();
  await expect(page.locator(".odds")).toHaveCount(0);
});
