import { facesOnTop } from "./helpers/cubes.ts";
import { expect, playOut, test } from "./helpers/online.ts";
import { entries } from "./helpers/storage.ts";

/** Longer than it takes to notice a dead connection and to make a new one. */
const RECONNECTED = { timeout: 40_000 };

test("a reload after every move, and the home page, lead back to the same seat", async ({ seated }) => {
  const { ann, bo } = await seated("dice-roller", { money: [1, 1], rolls: 1 });
  await ann.page.getByRole("link", { name: "Home" }).click();
  await expect(bo.notes).toHaveText(["away", "you"]);
  await ann.page.getByRole("link", { name: "Online: Dice Roller with Bo" }).click();
  await expect(bo.notes).toHaveText(["here", "you"]);

  for (const thrower of [ann, bo]) {
    await thrower.roll.click();
    await expect(thrower.status).toContainText("rolls");
    const totals = await thrower.totals.allTextContents();
    for (const player of [ann, bo]) {
      await player.page.reload();
      await expect(player.totals).toHaveText(totals);
    }
    await expect(ann.notes).toHaveText(["you", "here"]);
  }
});

test("a hidden tab is called to its turn, and a killed server comes back to it", async ({ seated, host }) => {
  const { ann, bo } = await seated();
  const setHidden = (hidden) =>
    bo.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await setHidden(true);
  await expect(bo.page).toHaveTitle("Dice Roller · Sixfold");
  await ann.roll.click();
  await expect(bo.page).toHaveTitle("Your turn · Dice Roller · Sixfold");
  await setHidden(false);
  await expect(bo.page).toHaveTitle("Dice Roller · Sixfold");
  await expect(bo.roll).toBeEnabled();
  const totals = await bo.totals.allTextContents();

  await host.kill();
  await expect(bo.notice).toHaveText("The connection is lost. Reconnecting…");
  await expect(bo.roll).toBeDisabled();
  await host.start();
  await expect(bo.roll).toBeEnabled(RECONNECTED);
  await expect(bo.totals).toHaveText(totals);
  await bo.roll.click();
  await expect(ann.status).toContainText("Bo rolls", RECONNECTED);
});

test("in a tunnel the dice go back, and afterwards the throw is made once", async ({ seated }) => {
  const { ann, bo } = await seated();
  ann.network.isCut = true;
  await ann.roll.click();
  await expect(ann.stakes).toHaveText("The server did not answer.");
  await expect(ann.page.locator(".shaken")).toHaveCount(0);
  await expect(ann.roll).toBeDisabled();
  await bo.askForBet("5");
  await expect(bo.haggling).toHaveText("The bet is now 5.");

  ann.network.isCut = false;
  await expect(ann.roll).toBeEnabled(RECONNECTED);
  await expect(ann.bet).toHaveValue("5");
  await expect(ann.haggling).toHaveText("The bet is now 5.");
  await expect(ann.stakes).not.toContainText("did not answer");
  await expect(ann.totals).toHaveText(["0", "0"]);
  await ann.roll.click();
  await expect(bo.roll).toBeEnabled();
  expect(bo.heard.filter((text) => text.includes('"faces"'))).toHaveLength(1);
});

test("after a backup is restored, a page that was offline drops the throw that was replaced", async ({
  seated,
  host,
}) => {
  const { ann, bo } = await seated("dice-roller", { dice: 5 });
  const restore = await host.backUp();
  await host.start();
  await expect(ann.notes).toHaveText(["you", "here"], RECONNECTED);
  await ann.roll.click();
  await expect(bo.roll).toBeEnabled();

  bo.network.isCut = true;
  await restore();
  await host.start();
  await expect(ann.roll).toBeEnabled(RECONNECTED);
  await ann.roll.click();
  await expect(ann.status).toContainText("Ann rolls");
  bo.network.reconnect();
  await expect(ann.notes).toHaveText(["you", "here"], RECONNECTED);
  await expect.poll(() => facesOnTop(bo.page)).toEqual(await facesOnTop(ann.page));
});

test("History keeps both endings of a match that a restored backup makes end twice", async ({
  seated,
  host,
}) => {
  const { ann, bo } = await seated("dice-roller", { money: [1, 1], dice: 5, rolls: 1 });
  const restore = await host.backUp();
  await host.start();
  await playOut(ann, bo);
  await restore();
  await host.start();
  for (const { totals } of [ann, bo]) await expect(totals).toHaveText(["0", "0"], RECONNECTED);
  await playOut(ann, bo);
  await ann.open("history");
  await expect(entries(ann.page)).toHaveCount(2);
});

test.describe("once the server's patience is spent", () => {
  test.use({ patienceSeconds: 2 });

  test("the game is finished for a player who does not throw, and then closes the tab", async ({
    seated,
  }) => {
    const { ann, bo } = await seated();
    await ann.roll.click();
    await expect(ann.notice).toHaveText(/Bo has not moved/);
    await expect(bo.notice).toHaveText(/Ann can now go on without you/);
    await bo.page.close();
    await expect(ann.notice).toHaveText(/Bo has been away/);
    await ann.button("Stop waiting").click();
    await ann.answer("Finish the game");
    await expect(ann.notice).toHaveText("The server finished the game, as Bo did not play on.");
    await expect(ann.button("Rematch")).toBeEnabled();
    expect((await ann.money.allTextContents()).toSorted()).toEqual(["125", "75"]);
    await expect(ann.sheet.locator(".blank")).toHaveCount(0);
  });

  test("the seat opens again for a friend in another browser", async ({ seated, friend }) => {
    const { ann, bo, table } = await seated("dice-roller", { money: [1, 1], rolls: 1 });
    await ann.roll.click();
    await expect(bo.roll).toBeEnabled();
    await bo.open();
    const boAgain = await friend();
    await boAgain.open(table);
    await expect(boAgain.page.getByText(/Ask Ann to open your seat/)).toBeVisible();
    await ann.button("Stop waiting").click();
    await ann.answer("Open the seat");
    await ann.answer("Close");

    await boAgain.button("Join as Bo").click();
    await expect(boAgain.button("Roll for Bo")).toBeEnabled();
    await bo.open(table);
    await expect(bo.page.getByText(/your seat went to another browser/)).toBeVisible();
    await playOut(ann, boAgain);
    await expect(boAgain.money).toHaveText(await ann.money.allTextContents());
  });
});
