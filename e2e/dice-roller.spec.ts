import { facesOf, RUIN, TIE } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

test("the first window seats two players with their own money, dice and rolls", async ({ app, page }) => {
  await app.open("dice-roller?seed=settings");
  await app.field(/1 name/).fill("  Ann ");
  await app.field(/2 name/).fill("Bo");
  await app.field(/1 money/).fill("$1 000");
  await app.field(/2 money/).fill("٥٠");
  await page.getByRole("radiogroup", { name: "Dice" }).getByRole("radio", { name: "4" }).check();
  await page.getByRole("radiogroup", { name: "Rolls" }).getByRole("radio", { name: "1" }).check();
  await app.press(app.button(/^Start/));

  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Ann", "Bo"]);
  await expect(app.money).toHaveText(["1,000", "50"]);
  await expect(app.bet).toHaveValue("12");
  await expect(app.roll).toHaveText("Roll for Ann");
  await app.throwDice(2);
  const [a, b, c, d, e, f, g, h] = facesOf("settings", 8);
  await expect(app.totals).toHaveText([`${a + b + c + d}`, `${e + f + g + h}`]);
  await expect(app.roll).toHaveText("Roll · next game, bet 12");
});

test("a tie goes to the coin, which is there only then", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice(5);
  await expect(app.stakes).toHaveText(/^Player 2 needs \d+ to win, \d+ to tie\.$/);
  await expect(page.getByText("Flip coin")).toHaveCount(0);

  await app.throwDice();
  await expect(app.totals).toHaveText(["22", "22"]);
  await expect(app.status).toContainText("A tie!");
  await expect(app.roll).toHaveCount(0);
  await expect(app.bet).not.toBeEditable();
  await expect(app.money).toHaveText(["100", "100"]);

  await app.press(app.flip);
  await expect(app.status).toContainText("The coin shows tails. Player 2 wins 25 on tails.");
  await expect(app.money).toHaveText(["75", "125"]);
  await expect(page.getByText("Flip coin")).toHaveCount(0);
  await expect(app.bet).toBeEditable();

  await app.throwDice();
  const [a, b] = facesOf(TIE, 14).slice(12);
  await expect(app.totals).toHaveText([`${a + b}`, "0"]);
  await expect(page.getByRole("img", { name: /coin/ })).toHaveCount(0);
});

test("a match ends in ruin, and a rematch is the next round with the first money", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${RUIN}`);
  await app.playToEnd();
  await expect(page.getByRole("heading", { name: "Player 2 wins the match!" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Player 1 has no money left.");
  await expect(page.getByRole("listitem")).toHaveText([/−100 0 games won/, /\+100 4 games won/]);
  await expect(app.money).toHaveText(["0", "200"]);
  await expect(app.roll).toHaveCount(0);

  await app.press(app.button("Rematch"));
  await expect(app.money).toHaveText(["100", "100"]);
  await app.throwDice();
  await expect(app.status).toContainText(`Player 1 rolls ${facesOf(RUIN, 2, 2).join(" and ")},`);
});

test("quitting in mid-game asks first, and voids the game", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  await app.choose("Quit");
  await expect(app.dialog).toContainText("no money moves");
  await app.answer("Keep playing");
  await expect(app.roll).toHaveText("Roll for Player 2");

  await app.choose("Quit");
  await app.answer("Quit");
  await expect(page.getByRole("heading", { name: "The match is a draw." })).toBeVisible();
  await expect(app.money).toHaveText(["100", "100"]);
});

test("quitting between games ends the match as it stands", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${RUIN}`);
  await app.throwDice(6);
  await app.choose("Quit");
  await expect(app.dialog).toContainText("ends as it stands");
  await app.answer("Quit");
  await expect(page.getByRole("heading", { name: "Player 2 wins the match!" })).toBeVisible();
  await expect(app.money).toHaveText(["75", "125"]);

  await app.button("New settings").click();
  await expect(app.field(/1 money/)).toHaveValue("100");
});

test("new settings in mid-game ask first", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  await app.choose("New settings");
  await expect(app.button("Keep playing")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.roll).toHaveText("Roll for Player 2");

  await app.choose("New settings");
  await app.answer("End the match");
  await app.press(app.button(/^Start/));
  await expect(app.totals).toHaveText(["0", "0"]);
});
