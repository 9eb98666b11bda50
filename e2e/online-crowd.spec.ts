import { expect, test } from "./helpers/online.ts";
import { entries } from "./helpers/storage.ts";

test.use({ patienceSeconds: 2, reducedMotion: "reduce" });

test("three race by one link: one is left behind, and New Game lets a latecomer in", async ({ friend }) => {
  const [ann, bo, cy] = [await friend(), await friend(), await friend()];
  const join = async (guest, name) => {
    await guest.field("Your name").fill(name);
    await guest.button("Join the table").click();
  };
  const table = await ann.host("unique-six/race?house-rules=press-on", { racers: 3 });
  await expect(ann.button(/^Start/)).toBeDisabled();
  for (const [guest, name] of [
    [bo, "Bo"],
    [cy, "Cy"],
  ]) {
    await guest.open(table);
    await expect(guest.page.getByText(/^Press on/)).toBeVisible();
    await join(guest, name);
  }
  await ann.press(ann.button("Start with 3 players"));
  await ann.throwDice();
  await expect(bo.stakes).toContainText("Ann can stop");
  await ann.button("Stop with 1").click();
  await expect(bo.roll).toBeEnabled();

  await bo.page.goto("about:blank");
  await ann.button("Stop waiting").click();
  await ann.answer("Leave behind");
  await expect(cy.button("Roll for Cy")).toBeEnabled();
  await cy.choose("Quit");
  await cy.answer("Quit");
  await expect(ann.stakes).toContainText("Ann wins");

  await ann.button("New Game").click();
  await expect(ann.dialog).toContainText(/Start without .?Bo.?\?/);
  await ann.answer("Start without them");
  await expect(cy.page.locator(".name")).toHaveText(["Ann", "Cy"]);
  await bo.open(table);
  await bo.button("Join the next game").click();
  await join(bo, "Bo");
  await expect(bo.page.getByText("Waiting for the next game")).toBeVisible();
  await cy.choose("Quit");
  await cy.answer("Quit");
  await expect(ann.page.locator(".wins")).toHaveText(["2", "0"]);
  await ann.button("New Game").click();
  await expect(bo.page.locator(".name")).toHaveText(["Ann", "Cy", "Bo"]);
  await expect(bo.page.locator(".seat-note").last()).toHaveText("you");
  await expect(bo.page.locator(".wins")).toHaveText(["2", "0", "0"]);
  // The first race ended while Bo's page was closed, and the second was not Bo's.
  await bo.open("history");
  await expect(entries(bo.page)).toHaveText([/Ann.*Bo.*Cy/]);
});

test("a look at History between two races costs no seat, and New settings outlasts a reload", async ({
  friend,
}) => {
  const [ann, bo, cy] = [await friend(), await friend(), await friend()];
  const table = await ann.host("unique-six/race", { racers: 3 });
  for (const [guest, name] of [
    [bo, "Bo"],
    [cy, "Cy"],
  ]) {
    await guest.open(table);
    await guest.field("Your name").fill(name);
    await guest.button("Join the table").click();
  }
  await ann.press(ann.button("Start with 3 players"));
  const quit = async () => {
    for (const guest of [bo, cy]) {
      await expect(guest.roll).toBeVisible();
      await guest.choose("Quit");
      await guest.answer("Quit");
    }
    await expect(ann.stakes).toContainText("Ann wins");
  };
  await quit();
  await bo.open("history");
  await expect(ann.notes.nth(1)).toHaveText("away");
  await ann.button("New Game").click();
  await expect(ann.dialog).toContainText("Start without");
  await bo.page.goBack();
  await expect(ann.dialog).toBeHidden();
  await ann.button("New Game").click();
  await quit();

  await ann.choose("New settings");
  await expect(ann.button("Play online")).toBeVisible();
  await ann.page.reload();
  await expect(ann.button("Play online")).toBeVisible();
});
