import { facesOnTop } from "./helpers/cubes.ts";
import { expect, playOut, test } from "./helpers/online.ts";
import { entries, jsonBy } from "./helpers/storage.ts";

const ONE_GAME = { money: [1, 1], dice: 1, rolls: 1 };

test("two players and a watcher see one match, and it goes into both histories", async ({
  seated,
  friend,
}) => {
  const { ann, bo, table } = await seated("dice-roller", { money: [2, 2], rolls: 1 });
  const watcher = await friend();
  await watcher.open(table);
  await expect(watcher.page.getByText("You are watching")).toBeVisible();
  await expect(bo.roll).toBeDisabled();

  await ann.roll.click();
  await expect(bo.roll).toBeEnabled();
  const [first, second] = await facesOnTop(bo.page);
  for (const { status } of [ann, bo, watcher])
    await expect(status).toContainText(`Ann rolls ${first} and ${second}`);

  await playOut(ann, bo);
  const money = await ann.money.allTextContents();
  expect(money.toSorted()).toEqual(["0", "4"]);
  for (const visitor of [bo, watcher]) await expect(visitor.money).toHaveText(money);

  const exports = [];
  for (const player of [ann, bo]) {
    await player.open("history");
    await expect(entries(player.page)).toHaveCount(1);
    exports.push(await jsonBy(player.button("Export all")));
  }
  expect(exports[0].saves[0].setup.mode).toBe("online");
  expect(exports[1].saves).toEqual(exports[0].saves);
});

test("a race ends alike for both, and New Game takes both and changes who starts", async ({ seated }) => {
  const { ann, bo } = await seated("unique-six/race");
  // Even before the first roll, New Game would give the race up.
  await bo.button("New Game").click();
  await expect(bo.dialog).toContainText("You will lose the race");
  await bo.answer("Keep playing");
  await playOut(ann, bo);
  const result = await ann.page.locator(".verdict").innerText();
  expect(result).toMatch(/^(Ann|Bo) wins in \d+ rolls/);
  await expect(bo.stakes).toContainText(result);

  await ann.button("New Game").click();
  await expect(bo.notice).toHaveText("Ann would like to play again.");
  await expect(ann.button("New Game")).toBeDisabled();
  await bo.button("New Game").click();
  await expect(bo.button("Roll for Bo")).toBeEnabled();
  await expect(ann.roll).toBeDisabled();
});

test("three rematches in a row, both pressing at once, make one match each", async ({ seated }) => {
  const { ann, bo } = await seated("dice-roller", ONE_GAME);
  for (let rematch = 0; rematch < 3; rematch++) {
    await playOut(ann, bo);
    await Promise.all([ann.button("Rematch").click(), bo.button("Rematch").click()]);
    for (const player of [ann, bo]) await expect(player.roll).toBeVisible();
    await expect(bo.money).toHaveText(["1", "1"]);
  }
  expect(bo.heard.filter((text) => JSON.parse(text).header)).toHaveLength(4);
});

test("a lower bet counts from the next game, and a higher one needs a yes", async ({ seated }) => {
  const { ann, bo } = await seated("dice-roller", { rolls: 1 });
  const pot = ann.page.locator(".pot strong");
  await ann.bet.fill("40");
  await ann.roll.click();
  await expect(ann.haggling).toHaveText("A bet of 40 needs a yes from Bo.");
  await bo.button("Decline").click();
  await expect(ann.haggling).toHaveText("The bet stays at 25.");
  await expect(ann.bet).toHaveValue("25");

  await bo.askForBet("30");
  await ann.button("Agree to 30").click();
  await expect(ann.bet).toHaveValue("30");
  await ann.roll.click();
  await expect(bo.roll).toBeEnabled();
  await bo.askForBet("5");
  await expect(ann.notice).toHaveText("The bet is 5 from the next game on.");
  await expect(pot).toHaveText("30");

  await bo.choose("Quit");
  await bo.answer("Leave after this game");
  await expect(ann.notice.first()).toHaveText("Bo leaves after this game.");
  await expect(ann.notes).toHaveText(["you", "leaving"]);
  await playOut(ann, bo);
  await expect(ann.notice).toHaveText("Bo chose to stop.");
  expect((await ann.money.allTextContents()).toSorted()).toEqual(["130", "70"]);
});

test("quitting in mid-game asks first, and loses the bet; a wish to play again leaves with its player", async ({
  seated,
}) => {
  const { ann, bo } = await seated();
  await ann.roll.click();
  await expect(bo.roll).toBeEnabled();
  await bo.choose("Quit");
  await expect(bo.dialog).toContainText("you lose this game's bet of 25");
  await bo.answer("Quit");
  await expect(ann.money).toHaveText(["125", "75"]);
  await expect(ann.button("Rematch")).toBeEnabled();
  await bo.button("Rematch").click();
  await expect(ann.notice).toHaveText("Bo would like to play again.");
  await bo.page.close();
  await expect(ann.notice).toHaveText("Bo has left the table.");
});

test("a button that has just appeared in a notice takes no press", async ({ seated }) => {
  const { ann, bo } = await seated();
  await bo.askForBet("30");
  await ann.button("Agree to 30").click({ trial: true });
  await ann.pace(0);
  await bo.askForBet("100");
  await ann.button("Agree to 100").click({ force: true });
  await ann.pace(20);
  await ann.button("Decline").click();
  await expect(bo.haggling).toHaveText("The bet stays at 25.");
});
