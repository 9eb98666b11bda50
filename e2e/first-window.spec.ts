import { expect, test } from "./helpers/test.ts";

test("typed names and money outlast a reload", async ({ app, page }) => {
  await app.open("dice-roller");
  await app.field("Player 1 name").fill("Ann");
  await app.field(/2 money/).fill("40");
  await page.reload();
  await expect(app.field("Player 1 name")).toHaveValue("Ann");
  await expect(app.field(/2 money/)).toHaveValue("40");
});

test("the host of an online race is told what becomes of the names that were typed", async ({
  app,
  page,
}) => {
  await app.open("unique-six/race", { names: ["Ann", "Bo", "Cy", "Di"], racers: 4 });
  await app.button("Play online").click();
  await expect(page.getByText("Send the link to Bo, Cy and Di.")).toBeVisible();
});

test("a solo player who takes the second player's name takes their character too", async ({ app, page }) => {
  await app.begin("unique-six", { names: ["Ann", "Bo"] });
  await page.locator(".recast").click();
  await app.field("Your name").fill("Bo");
  await app.answer("Done");
  await app.open("dice-roller");
  await expect(app.field("Player 1 name")).toHaveValue("Bo");
  await expect(page.locator(".picker")).toHaveText([/Otto/, /Juno/]);
});

test("a bet that was set outlasts its tab", async ({ app, context }) => {
  await app.begin("dice-roller", { rolls: 1, dice: 1 });
  await app.bet.fill("3");
  const address = app.page.url();
  await app.page.close();
  const later = await context.newPage();
  await later.goto(address);
  await expect(later.getByRole("textbox", { name: "Bet" })).toHaveValue("3");
});

test("what was said at a table is not said on the next page", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  await expect(app.status).toContainText("rolls");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(app.status).toBeEmpty();
});
