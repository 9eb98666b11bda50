import { RUIN } from "./helpers/seeds.ts";
import { layoutFaults } from "./helpers/sight.ts";
import { expect, test } from "./helpers/test.ts";

test.use({ reducedMotion: "reduce" });

for (const route of ["dice-roller", "dice-roller?seed=x", "unique-six/race"]) {
  test(`at 640×360, Start covers nothing of ${route}`, async ({ app, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await app.open(route);
    await app.button("House rules").waitFor();
    expect(await layoutFaults(page)).toEqual([]);
  });
}

for (const [width, height] of [
  [375, 553],
  [320, 568],
]) {
  test(`at ${width}×${height}, a notice neither squeezes the dice nor hides the line`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
    });
    await page.setViewportSize({ width, height });
    await app.begin("dice-roller", { dice: 5 });
    await app.throwDice(2);
    await expect(page.getByRole("alert")).toContainText("not being saved");
    expect((await page.locator(".hand .body").first().boundingBox()).width).toBeGreaterThan(28);
    const expectLineInSight = async () => {
      const [line, button] = [await app.stakes.boundingBox(), await app.big.boundingBox()];
      expect(line.y + line.height).toBeLessThanOrEqual(button.y);
    };
    await expectLineInSight();
    for (const route of ["unique-six", "unique-six/race"]) {
      await app.begin(route);
      await app.throwDice();
      await expectLineInSight();
    }
  });
}

test("with a large font, the end screen's two counts stay apart", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.begin(`dice-roller?seed=${RUIN}`);
  await app.playToEnd();
  await app.setFont(24);
  const [a, b] = await Promise.all(
    (await page.locator(".end-screen li").all()).map((li) => li.boundingBox()),
  );
  expect(b.x - a.x - a.width).toBeGreaterThanOrEqual(20);
});
