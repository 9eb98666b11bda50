import { RUIN } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

const IMPOSSIBLE = {
  "0": "too little",
  "-1": "negative",
  "": "No number",
  "1.5": "fraction",
  "1e3": "not a plain number",
  "12abc": "not a plain number",
};

test("an impossible bet gets a message and no throw", async ({ app }) => {
  await app.begin("dice-roller", { money: [100, 40] });
  for (const [typed, cause] of Object.entries({ ...IMPOSSIBLE, 41: "too much" })) {
    await app.bet.fill(typed);
    await app.roll.click();
    await expect(app.bet).toHaveAccessibleDescription(new RegExp(`${cause}.* from 1 to 40\\.`));
    await expect(app.bet).toHaveValue(typed);
  }
  await app.bet.fill(" $４０.00 ");
  await app.press(app.button("Roll for Player 1"));
  await expect(app.bet).toHaveValue("40");
  await expect(app.totals).toHaveText([/^[1-9]/, "0"]);
  await expect(app.money).toHaveText(["100", "40"]);
});

test("impossible money gets a message beside its field, and no match", async ({ app }) => {
  await app.open("dice-roller");
  const money = app.field(/2 money/);
  for (const [typed, cause] of Object.entries({ ...IMPOSSIBLE, "1,000,001": "too much" })) {
    await money.fill(typed);
    await app.button(/^Start/).click();
    await expect(money).toHaveAccessibleDescription(new RegExp(`${cause}.* from 1 to 1,000,000\\.`));
    await expect(money).toHaveValue(typed);
    await expect(money).toBeFocused();
  }
});

test("quick bets stay within the limit, and lock with the field at the first throw", async ({ app }) => {
  await app.begin("dice-roller", { money: [100, 60] });
  const steps = [
    ["More", 20],
    ["Less", 15],
    ["All in", 60],
    ["More", 60],
    ["Half", 30],
  ] as const;
  for (const [name, bet] of steps) {
    await app.button(name).click();
    await expect(app.bet).toHaveValue(`${bet}`);
  }
  await app.bet.fill("1");
  await app.button("Less").click();
  await expect(app.stakes).toHaveText("The higher total wins 1.");

  await app.throwDice();
  await expect(app.bet).not.toBeEditable();
  await expect(app.button("All in")).toBeHidden();
  await expect(app.bet).toHaveValue("1");
});

test("the sum of money never changes, and a bet that is too high drops", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${RUIN}`);
  await app.bet.fill("70");
  await app.throwDice(5);
  const sums = await page.evaluateHandle(() => {
    const sums = new Set<number>();
    const look = () => {
      const [a, b] = [...document.querySelectorAll(".amount")].map(({ textContent }) => Number(textContent));
      sums.add(a + b);
    };
    // A timer fires between frames, and so finds what was drawn.
    setInterval(look, 10);
    return sums;
  });
  await app.pace(1);
  await app.throwDice();
  await expect(app.money).toHaveText(["30", "170"]);
  expect(await sums.evaluate((sums) => [...sums])).toEqual([200]);
  await expect(app.stakes).toContainText("The bet drops to 30.");
  await expect(app.bet).toHaveValue("30");
});

test("a bet that is not yet thrown outlasts a reload and a visit to Home", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.bet.fill("40");
  await page.reload();
  await expect(app.bet).toHaveValue("40");
  await app.button("More").click();
  await page.getByRole("link", { name: "Home" }).click();
  await page.goBack();
  await app.throwDice();
  await expect(app.bet).toHaveValue("45");
});
