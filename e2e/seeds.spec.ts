import { facesOf, RUIN, TIE } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const firstThrow = (seed: string) => `Player 1 rolls ${facesOf(seed, 2).join(" and ")},`;

test("a seeded game says so, and can begin again", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await expect(page.getByRole("banner")).toContainText(`Seeded, no records: ${TIE}`);
  await app.throwDice(3);
  await app.choose("Begin the seed again");
  await app.answer("End the match");
  await expect(app.totals).toHaveText(["0", "0"]);
  await app.throwDice();
  await expect(app.status).toContainText(firstThrow(TIE));
});

test("a seed can be left, in the first window and in a game", async ({ app, page }) => {
  await app.open(`unique-six/race?seed=${TIE}`);
  await app.button("Leave the seed").click();
  await expect(page).toHaveURL(/#\/unique-six\/race$/);
  await expect(page.getByText("Seeded")).toHaveCount(0);

  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice();
  await app.choose("Leave the seed");
  await app.answer("End the match");
  await expect(page).toHaveURL(/#\/dice-roller$/);
  await expect(app.totals).toHaveText(["0", "0"]);
  await expect(page.getByText("Seeded")).toHaveCount(0);
});

test("a link with another seed asks before it replaces a game", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice();
  await page.goto(`./#/dice-roller?seed=${RUIN}`);
  await app.answer("Keep playing");
  await expect(page).toHaveURL(new RegExp(`seed=${TIE}&dice=2&rolls=3$`));
  await expect(app.roll).toHaveText("Roll for Player 2");

  await page.goto(`./#/dice-roller?seed=${RUIN}`);
  await app.answer("End the match");
  await app.press(app.button(/^Start/));
  await app.throwDice();
  await expect(app.status).toContainText(firstThrow(RUIN));
});

test("any text is a seed", async ({ app, page }) => {
  const seed = "<b>é & 🎲?#/";
  await app.begin(`dice-roller?${new URLSearchParams({ seed })}`);
  await expect(page.getByRole("banner")).toContainText(seed);
  await app.throwDice();
  await expect(app.status).toContainText(firstThrow(seed));
});

test("with no seed, a rematch and a fresh page have other faces", async ({ app, page }) => {
  // Twenty dice fall alike once in 6^20 times.
  const twentyFaces = async () => {
    const heard: string[] = [];
    for (let throws = 0; throws < 4; throws++) {
      await app.throwDice();
      heard.push(await app.status.innerText());
    }
    await app.choose("Quit");
    await app.answer("Quit");
    return heard.join();
  };
  await app.begin("dice-roller", { dice: 5 });
  const games = [await twentyFaces()];
  await app.press(app.button("Rematch"));
  games.push(await twentyFaces());
  await app.button("New settings").click();
  await expect(app.button(/^Start/)).toBeVisible();
  await page.reload();
  await app.begin("dice-roller");
  games.push(await twentyFaces());
  expect(new Set(games).size).toBe(3);
});

test("a link's dice and rolls fill in the first window, and can be changed there", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice();
  await page.goto(`./#/dice-roller?seed=${TIE}&dice=4&rolls=1`);
  await app.answer("End the match");
  const choice = (group, name) => page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
  await expect(choice("Dice", "4")).toBeChecked();
  await choice("Rolls", "5").check();
  await app.start();
  await expect(page.getByRole("banner")).toContainText("Roll 1 of 5");
  await expect(page).toHaveURL(/&dice=4&rolls=5$/);
});

test("a link that cannot be played says why, and costs no game", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  for (const [query, cause] of [
    [`seed=${"x".repeat(10_001)}`, "at most 10,000 characters"],
    ["seed=x&dice=9", "The number of dice must be 1, 2, 3, 4 or 5"],
  ]) {
    await page.goto(`./#/dice-roller?${query}`);
    await expect(page.getByRole("main")).toContainText(cause);
    await app.button("Play without the link").click();
    await expect(app.roll).toHaveText("Roll for Player 2");
  }
});
