import { expect, test } from "./helpers/online.ts";

test("presses of + go on from what was asked, and an agreed raise leaves no complaint", async ({
  seated,
}) => {
  const { ann, bo } = await seated();
  for (const amount of [30, 35, 40]) {
    await ann.button("More").click();
    await expect(bo.button(`Agree to ${amount}`)).toBeVisible();
  }
  await ann.bet.fill("50");
  await ann.roll.click();
  await bo.button("Agree to 50").click();
  await expect(ann.haggling).toHaveText("The bet is now 50.");
  await expect(ann.page.locator(".problem")).toHaveCount(0);
  await expect(ann.totals).toHaveText(["0", "0"]);
});

test("a typed bet says that it is not sent, outlasts a reload, and is announced", async ({ seated }) => {
  const { ann, bo } = await seated();
  await bo.bet.fill("7");
  await expect(bo.stakes).toHaveText("To send this bet, press Enter or leave the field.");
  await bo.page.reload();
  await expect(bo.bet).toHaveValue("7");
  await expect(ann.haggling).toHaveText("The bet is now 7.");

  // A lower bet goes at once, with no timer that the other's throw could beat.
  await bo.holdTime();
  await bo.askForBet("6");
  await expect(ann.bet).toHaveValue("6");
  await bo.button("Less").click();
  await expect(ann.bet).toHaveValue("5");
});

test("a lower bet typed before Roll counts, and later news of the bet leaves the stakes in sight", async ({
  seated,
}) => {
  const { ann, bo } = await seated();
  await ann.bet.fill("7");
  await ann.roll.click();
  await expect(bo.roll).toBeEnabled();
  await expect(bo.page.locator(".pot")).toHaveText("7bet locked");
  await ann.askForBet("40");
  await bo.button("Decline").click();
  await expect(ann.notice).toHaveText("The next game's bet stays at 7.");
  await expect(ann.stakes.locator("> p")).toBeVisible();
});

test.describe("when the other player is late", () => {
  test.use({ patienceSeconds: 2 });

  test("a request, a wish to leave and the lateness all show at each size, and the dice do not shrink", async ({
    seated,
  }) => {
    const { ann, bo } = await seated();
    await ann.roll.click();
    await expect(bo.roll).toBeEnabled();
    const trayHeights = async (buttons) => {
      const heights = [];
      for (const [width, height] of [
        [375, 553],
        [640, 280],
        [1280, 720],
      ]) {
        await ann.page.setViewportSize({ width, height });
        for (const name of buttons) await ann.button(name).click({ trial: true });
        heights.push((await ann.page.locator(".tray").boundingBox()).height);
      }
      return heights;
    };
    const before = await trayHeights([]);

    await bo.choose("Leave after this game");
    await bo.askForBet("40");
    await expect(ann.notice).toHaveText([/Bo has not moved/, "Bo leaves after this game."]);
    const after = await trayHeights(["Stop waiting", "Agree to 40", "Decline"]);
    for (const [size, height] of after.entries()) expect(height).toBeGreaterThanOrEqual(before[size]);
  });

  test("who is left alone on their own turn can stop waiting", async ({ seated }) => {
    const { ann, bo } = await seated();
    await bo.page.close();
    await expect(ann.notice).toHaveText("Bo has been away for 2 seconds.");
    await expect(ann.button("Stop waiting")).toBeVisible();
  });
});
