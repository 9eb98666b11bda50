import type { Locator, Page } from "@playwright/test";
import { EIGHT_ROLLS, seedWhere } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

async function tabTo(page: Page, target: Locator, key = "Tab") {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

test("Dice Roller is played by keyboard alone, through a tie, a ruin and a rematch", async ({
  app,
  page,
}) => {
  const { keyboard } = page;
  const next = async (name: RegExp, key: string) => {
    await expect(app.button(name)).toBeFocused();
    await expect(app.button(name)).not.toHaveCSS("outline-style", "none");
    await keyboard.press(key);
    await app.rested();
  };
  await app.open(`dice-roller?seed=${seedWhere(2, ([a, b]) => a === b)}`, { dice: 1 });
  await tabTo(page, app.field(/1 name/), "Shift+Tab");
  await keyboard.type("Ann");
  await tabTo(page, page.getByRole("radiogroup", { name: "Rolls" }).getByRole("radio", { checked: true }));
  await keyboard.press("ArrowLeft");
  await tabTo(page, app.button(/^Start/));
  await keyboard.press("Enter");

  await expect(app.roll).toBeFocused();
  await tabTo(page, app.bet, "Shift+Tab");
  await keyboard.type("100");
  await keyboard.press("Enter");
  await next(/^Roll for Ann/, "Enter");
  await next(/^Roll for Player 2/, "Space");
  await next(/^Flip coin/, "Enter");
  await next(/^Rematch/, "Space");
  await expect(app.button("Roll for Ann")).toBeFocused();
});

test("the focus comes back from every dialog, and goes on to the next screen", async ({ app, page }) => {
  const use = async (button: Locator, key?: string) => {
    await tabTo(page, button, key);
    await page.keyboard.press("Enter");
  };
  await app.begin("dice-roller");
  await app.throwDice();
  for (const name of ["Rules", "Menu"]) {
    await use(app.button(name));
    await expect(app.dialog.locator(":focus")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(app.button(name)).toBeFocused();
  }

  for (const answer of ["Keep playing", "Quit"]) {
    await use(app.button("Menu"));
    await use(app.button("Quit"));
    await expect(app.button("Keep playing")).toBeFocused();
    await use(app.button(answer));
    await expect(app.dialog).toBeHidden();
    await expect(page.locator("button:focus")).toBeVisible();
  }
  await use(app.button("New settings"));
  await expect(app.button(/^Start/)).toBeFocused();

  await use(app.button(/^Character 1/), "Shift+Tab");
  await expect(app.dialog.locator(":focus")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.button(/^Character 1/)).toBeFocused();
});

test("the focus is not lost on the way home", async ({ app, page }) => {
  await app.begin("unique-six");
  await tabTo(page, page.getByRole("link", { name: "Home" }), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(page.locator("body :focus")).toBeVisible();
});

test("Unique Six is played by keyboard alone", async ({ app, page }) => {
  await app.open(`unique-six?seed=${EIGHT_ROLLS}`);
  for (let rolls = 0; rolls < 8; rolls++) {
    await expect(app.roll).toBeFocused();
    await page.keyboard.press("Space");
    await app.rested();
  }
  await expect(app.button("New Game")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.field("Rolls taken")).toHaveValue("0 rolls so far");
  await expect(app.roll).toBeFocused();
});

test("a race is played from the home page by keyboard alone", async ({ app, page }) => {
  await app.open();
  await tabTo(page, page.getByRole("link", { name: /race/ }));
  await page.keyboard.press("Enter");
  await expect(app.button(/^Start/)).toBeFocused();
  await page.keyboard.press("Enter");
  for (const name of ["Player 1", "Player 2", "Player 1"]) {
    await expect(app.button(`Roll for ${name}`)).toBeFocused();
    await page.keyboard.press("Enter");
    await app.rested();
  }
});
