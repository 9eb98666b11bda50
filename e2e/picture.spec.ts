import { sum } from "../src/core/types.ts";
import { THEMES } from "./helpers/app.ts";
import { overlapping, seeCoin, seeDice } from "./helpers/cubes.ts";
import { facesOf, tieOfAllFaces } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const COINS = [
  { side: "heads", seed: tieOfAllFaces("heads"), money: ["125", "75"] },
  { side: "tails", seed: tieOfAllFaces("tails"), money: ["75", "125"] },
];

for (const [index, theme] of Object.keys(THEMES).entries()) {
  const { side, seed, money } = COINS[index % COINS.length];
  test(`${theme}: all six faces and ${side} count as they are shown`, async ({ app, page }) => {
    const faces = facesOf(seed, 10);
    await app.begin(`dice-roller?seed=${seed}`, { theme, dice: 5, rolls: 1 });
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    for (const [seat, hand] of [faces.slice(0, 5), faces.slice(5)].entries()) {
      await app.throwDice();
      await expect(app.status).toContainText(`rolls ${hand.slice(0, 4).join(", ")} and ${hand[4]},`);
      await expect(app.totals.nth(seat)).toHaveText(`${sum(hand)}`);
      await expect(page.getByText(`Total of Player ${seat + 1}: ${sum(hand)}`)).toBeVisible();
    }

    const dice = await seeDice(page);
    expect(dice.map(({ top }) => top)).toEqual(faces);
    for (const die of dice) expect(die.plainness).toBeGreaterThan(2);
    expect(overlapping(dice)).toEqual([]);

    await app.press(app.flip);
    expect(await seeCoin(page)).toBe(side);
    await expect(app.status).toContainText(`The coin shows ${side}.`);
    await expect(app.money).toHaveText(money);
  });
}

test("dice stay where they fell through a redraw and a resize, apart and inside the tray", async ({
  app,
  page,
}) => {
  await app.begin("dice-roller", { dice: 5 });
  const places = () =>
    page
      .locator('.hand[data-seat="0"] .die')
      .evaluateAll((dice) => dice.map((die) => JSON.stringify(die.getBoundingClientRect())));
  await app.throwDice();
  const [size, fallen] = [page.viewportSize(), await places()];
  await app.throwDice();
  for (const [width, height] of [
    [360, 640],
    [640, 280],
    [740, 360],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const [dice, tray] = [await seeDice(page), await page.locator(".tray").boundingBox()];
    expect(overlapping(dice)).toEqual([]);
    for (const [index, { corners }] of dice.entries()) {
      const left = tray.x + (index < 5 ? 0 : tray.width / 2);
      const strays = corners.filter(
        ({ x, y }) => x < left || x > left + tray.width / 2 || y < tray.y || y > tray.y + tray.height,
      );
      expect(strays).toEqual([]);
    }
  }
  await page.setViewportSize(size);
  expect(await places()).toEqual(fallen);
});
