import { EIGHT_ROLLS } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

test("a portrait changes its character in mid-game, to one that is free", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  await app.button(/^Character 1/).click();
  await expect(app.dialog.locator(".cast button")).toHaveCount(7);
  await expect(app.dialog.locator('[value="owl"]')).toHaveCount(0);
  const frog = app.dialog.locator('[value="frog"]');
  const changed = app.button(`Character 1: ${await frog.innerText()}`);
  await frog.click();
  await expect(changed).toBeVisible();
  await page.reload();
  await expect(changed).toBeVisible();
  await expect(app.roll).toHaveText("Roll for Player 2");
});

test("a solo player sets a name, and hears of no opponent", async ({ app, page }) => {
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await app.throwDice();
  await app.button("Change your name or character").click();
  await app.field("Your name").fill(" ");
  await page.keyboard.press("Enter");
  await expect(app.dialog.getByRole("alert")).toContainText("The name looks empty.");
  await app.field("Your name").fill(" Ann ");
  await page.keyboard.press("Enter");
  await expect(page.locator(".instructions strong")).toHaveText("Ann");
  await app.throwDice(7);
  await expect(app.field("Rolls taken")).toHaveValue(/taken 8 rolls/);
  await expect(page.locator(".speech")).toHaveText("Foxed it!");
  await app.open("dice-roller");
  await expect(app.field("Player 1 name")).toHaveValue("Ann");
});

test("the computer keeps a new name, and never has the player's character", async ({ app, page }) => {
  await app.open("dice-roller", { computer: true, characters: ["robot", "owl"] });
  const portraits = await page
    .locator(".picker .portrait")
    .evaluateAll((all) => all.map((one) => one.innerHTML));
  expect(new Set(portraits).size).toBe(2);
  await app.field("Player 2 name").fill("Hal");
  await app.start();
  await expect(app.roll).toBeEnabled();
  await expect(app.button(/^Character/)).toHaveCount(1);
  await app.open("unique-six/race");
  await expect(app.field("Player 2 name")).toHaveValue("Hal");
});
