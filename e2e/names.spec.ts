import type { Locator } from "@playwright/test";
import { seedWhere } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

for (const names of [
  ["Bob 🐺", `${"a".repeat(23)}👩‍👩‍👧`],
  ["<b>x</b>", "=1+1"],
]) {
  test(`${names.join(" and ")} are shown as typed`, async ({ app, page }) => {
    await app.open("dice-roller");
    for (const [seat, name] of names.entries()) await app.field(`Player ${seat + 1} name`).fill(name);
    await app.press(app.button(/^Start/));
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(names);
    await expect(app.sheet.getByRole("rowheader")).toHaveText(names);
    await app.press(app.button(`Roll for ${names[0]}`));
    await expect(app.status).toContainText(`${names[0]} rolls`);
  });
}

test("a name that cannot be used gets a message, and stays in its field", async ({ app }) => {
  await app.open("unique-six/race");
  await app.field(/1 name/).fill("Sam");
  const field = app.field(/2 name/);
  for (const [name, cause] of [
    [" SAM", /must differ/],
    ["\u200b ", /looks empty/],
    ["x".repeat(25), /too long.*1 to 24/],
    ["\u001b[31mBo", /control character/],
    ["Bo\u202e", /control character/],
  ] as const) {
    await field.fill(name);
    await app.button(/^Start/).click();
    await expect(field).toHaveAccessibleDescription(cause);
    await expect(field).toHaveValue(name);
  }
});

/** Where each of `words` is drawn, from the left. */
function placesOf(line: Locator, words: string[]) {
  return line.evaluate((element, words) => {
    const text = element.firstChild as Text;
    return words.map((word) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().x;
    });
  }, words);
}

test("a right-to-left name keeps the numbers beside it in order", async ({ app }) => {
  const seed = seedWhere(2, ([a, b]) => a === 6 && b === 1);
  await app.begin(`dice-roller?seed=${seed}`, { names: ["مريم", "דני"], dice: 1, rolls: 1 });
  await app.throwDice(2);
  const inOrder = (places: number[]) => expect(places).toEqual(places.toSorted((a, b) => a - b));
  inOrder(await placesOf(app.stakes.getByRole("paragraph"), ["مريم", "25", "6", "1"]));
  const cells = app.sheet.getByRole("row", { name: "مريم" }).locator("> *");
  inOrder(await cells.evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().x)));
});

test("hundreds of stacked accents are shown as four, and no box cuts a name's dots off", async ({
  app,
  page,
}) => {
  await app.begin("dice-roller", { names: [`Ax${"\u030b".repeat(200)}`, "سامي"] });
  await app.throwDice(2);
  await expect(page.locator(".name").first()).toHaveText(`Ax${"\u030b".repeat(4)}`);
  expect(await page.locator("body").textContent()).not.toMatch(/\p{M}{5}/u);
  for (const line of [page.locator(".name").last(), app.stakes.locator("p")])
    await expect(line).toHaveCSS("overflow-y", "visible");
});
