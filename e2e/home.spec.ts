import { GAMES } from "../src/games/index.ts";
import { expect, test } from "./helpers/test.ts";

test("each form has a card on Home that leads to its screen", async ({ page }) => {
  for (const { path, title } of GAMES.flatMap(({ forms }) => forms)) {
    await page.goto("#/");
    await page.locator(`a.game[href="#/${path}"]`, { hasText: title() }).click();
    await expect(page).toHaveTitle(`${title()} · Sixfold`);
  }
});
