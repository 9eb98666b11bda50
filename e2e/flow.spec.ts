import { TIE } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const GAMES = [
  { name: /^Dice Roller/, presses: [/^Start/, /^Roll/] },
  { name: /^Unique Six Roll/, presses: [/^Roll/] },
  { name: /^Unique Six race/, presses: [/^Start/, /^Roll/] },
];

test("each game's first throw is at most three presses from home, and its rules one", async ({
  app,
  page,
}) => {
  await app.open();
  for (const { name, presses } of GAMES) {
    await page.getByRole("link", { name }).click();
    for (const button of presses) await app.press(app.button(button));
    await expect(app.status).toContainText(/rolls? \d/);
    await app.button("Rules").click();
    await expect(app.dialog.getByRole("listitem").first()).toBeVisible();
    await app.answer("Got it");
    await page.getByRole("link", { name: "Home" }).click();
  }
});

test("going home or back keeps the game", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice(3);
  const sheet = await app.sheet.textContent();
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /^Dice Roller/ }).click();
  await expect(app.sheet).toHaveText(`${sheet}`);
  await page.goBack();
  await expect(page.getByRole("navigation")).toBeVisible();
  await page.goForward();
  await app.throwDice(3);
  await expect(app.totals).toHaveText(["22", "22"]);
});

test("going home in mid-throw counts that throw, once", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice(5);
  const letGo = await app.holdTime();
  await app.roll.click();
  await expect(app.roll).toBeDisabled();
  await page.getByRole("link", { name: "Home" }).click();
  await letGo();
  await page.goBack();
  await expect(app.totals).toHaveText(["22", "22"]);
  await expect(app.flip).toBeEnabled();
});

test("the first window, the theme, the pace and mute are remembered", async ({ app, page }) => {
  const choice = (group: string, name: string) =>
    page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
  await app.open("dice-roller", { quick: false });
  await app.field(/1 name/).fill("Ann");
  await app.field(/2 money/).fill("2500");
  await choice("Dice", "5").check();
  await choice("Rolls", "1").check();
  await app.button(/^Character 2/).click();
  await app.dialog.getByRole("button").last().click();
  const character = await app.button(/^Character 2/).textContent();
  await app.press(app.button(/^Start/));
  await app.wear("neon");
  await app.button("Mute").click();
  await app.button("Menu").click();
  await page.getByLabel("Quick throws").check();
  await app.answer("New settings");
  await expect(app.button(/^Start/)).toBeVisible();

  await page.reload();
  await expect(app.field(/1 name/)).toHaveValue("Ann");
  await expect(app.field(/2 money/)).toHaveValue("2,500");
  await expect(choice("Dice", "5")).toBeChecked();
  await expect(choice("Rolls", "1")).toBeChecked();
  await expect(app.button(/^Character 2/)).toHaveText(`${character}`);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "neon");
  await expect(app.button("Unmute")).toBeVisible();
  await app.button("Menu").click();
  await expect(page.getByLabel("Quick throws")).toBeChecked();
});

test("an address that leads nowhere offers the way home", async ({ app, page }) => {
  await app.open("nowhere");
  await page.getByRole("link", { name: "Back to the games" }).click();
  await expect(page.getByRole("heading", { name: "Sixfold" })).toBeVisible();
});

test("picking the other player's character swaps the two", async ({ app }) => {
  await app.open("dice-roller");
  await app.button(/^Character 1/).click();
  await app.answer("Otto");
  await expect(app.button(/^Character/)).toHaveText([/Otto/, /Juno/]);
});
