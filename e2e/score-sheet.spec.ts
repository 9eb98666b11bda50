import { facesOf, RUIN } from "./helpers/seeds.ts";
import { layoutFaults } from "./helpers/sight.ts";
import { expect, test } from "./helpers/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("on a phone, a tap on the sheet shows each roll's faces and the games won", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${RUIN}`);
  await app.throwDice(6);
  await app.button(/^Show every die/).click();
  const throws = app.dialog.getByRole("img");
  await expect(throws).toHaveCount(6);
  await expect(throws.first()).toHaveAccessibleName(facesOf(RUIN, 2).join(" and "));
  await expect(app.dialog.getByRole("row", { name: "Games won" }).getByRole("cell")).toHaveText(["0", "1"]);
  expect(await layoutFaults(page)).toEqual([]);
});

test("a void game's sheet says so, and a settled game's does not", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${RUIN}`);
  for (const [throws, labels] of [
    [6, 0],
    [1, 1],
  ]) {
    await app.throwDice(throws);
    await app.choose("Quit");
    await app.answer("Quit");
    await expect(app.button("Rematch")).toBeEnabled();
    await expect(page.getByText("This game is void.")).toHaveCount(labels);
    await app.press(app.button("Rematch"));
  }
});
