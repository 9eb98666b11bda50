import { expect, playOut, test } from "./helpers/online.ts";
import { dumpDatabase, entries } from "./helpers/storage.ts";

test("a deleted online match does not come back through the Back button", async ({ seated }) => {
  const { ann, bo } = await seated("dice-roller", { money: [1, 1], dice: 1, rolls: 1 });
  await playOut(ann, bo);
  await ann.open("history");
  await entries(ann.page).getByLabel("Delete").click();
  await ann.answer("Delete");
  await expect(entries(ann.page)).toHaveCount(0);
  await ann.page.goBack();
  await expect(ann.money).toHaveText(await bo.money.allTextContents());
  await ann.page.goForward();
  await expect(ann.page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  expect((await dumpDatabase(ann.page)).stores.games).toEqual([]);
});
