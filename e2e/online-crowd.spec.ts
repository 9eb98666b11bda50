import { expect, test } from "./helpers/online.ts";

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
  await expect(cy.page.locator(".name")).toHaveText(["Ann", "Cy"]);
  await bo.open(table);
  await bo.button("Join the next game").click();
  await join(bo, "Bo");
  await expect(bo.page.getByText("Waiting for the next game")).toBeVisible();
  await cy.choose("Quit");
  await cy.answer("Quit");
  await expect(ann.page.locator(".wins")).toHaveText(["1", "0"]);
  await ann.button("New Game").click();
  await expect(bo.page.locator(".name")).toHaveText(["Ann", "Cy", "Bo"]);
  await expect(bo.page.locator(".seat-note").last()).toHaveText("you");
});
