import type { Locator, Page } from "@playwright/test";
import { App } from "./helpers/app.ts";
import { seedWhere } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";
import { ALL_TOURS, still } from "./helpers/tour.ts";
import { wordingIn } from "./helpers/words.ts";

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

const shot = async (page: Page) => (await page.screenshot({ fullPage: true })).toString("base64");

/** Where two pictures of the page first differ, outside the `spared` boxes. */
function differences(page: Page, pictures: string[], spared: DOMRect[] = []): Promise<string[]> {
  return page.evaluate(
    async ({ pictures, spared }) => {
      const [a, b] = await Promise.all(
        pictures.map(async (picture) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]),
          );
          const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
          canvas.drawImage(image, 0, 0);
          for (const { x, y, width, height } of spared)
            canvas.clearRect(x - 8, y + scrollY - 8, width + 16, height + 16);
          return canvas.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      const pixel = a.findIndex((byte, at) => Math.abs(byte - b[at]) >= 64) >> 2;
      if (pixel < 0) return [];
      const [x, y] = [pixel % innerWidth, Math.floor(pixel / innerWidth)];
      const near = document.elementFromPoint(x, y - scrollY - 8);
      return [`at ${x}, ${y}, near ${near?.tagName}.${near?.getAttribute("class")}`];
    },
    { pictures, spared },
  );
}

/** Where a line paints outside its own box, found by comparing the page with and without its accents. */
async function overgrownLines(page: Page): Promise<string[]> {
  const before = await shot(page);
  const lines = await page.evaluateHandle(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      if (!/\p{M}{9}/u.test(node.data)) continue;
      found.push({ node, text: node.data });
      node.data = node.data.replace(/(\p{M})\1+/gu, "$1$1");
    }
    return found;
  });
  const after = await shot(page);
  const boxes = await lines.evaluate((lines) => {
    const boxes = lines.map(({ node }) => {
      let block = node.parentElement.closest("select") ?? node.parentElement;
      while (getComputedStyle(block).display === "inline") block = block.parentElement;
      return block.getBoundingClientRect().toJSON();
    });
    for (const { node, text } of lines) node.data = text;
    return boxes;
  });
  return differences(page, [before, after], boxes);
}

/** Where the guard against such accents cuts into a letter, found by comparing the page with and without it. */
async function clippedLines(page: Page): Promise<string[]> {
  const before = await shot(page);
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { overflow-clip-margin: 1em !important }");
    document.adoptedStyleSheets.unshift(sheet);
  });
  const after = await shot(page);
  // A die's slanted edges come out a little differently each time that it is painted.
  const dice = await page.evaluate(() => {
    document.adoptedStyleSheets.shift();
    return [...document.querySelectorAll(".shoulder")].map((part) => part.getBoundingClientRect().toJSON());
  });
  return differences(page, [before, after], dice);
}

for (const [claim, locale, names, faultsOn] of [
  [
    "a name with hundreds of stacked accents stays inside its own box",
    "en-US",
    [`Ax${"\u030b".repeat(200)}`, `Bx${"\u0324".repeat(200)}`],
    overgrownLines,
  ],
  ["the dots under an Arabic name are not cut off", "ar-EG", ["علي", "سامي"], clippedLines],
]) {
  test.describe(claim, () => {
    test.use({ locale });
    for (const [name, tour] of Object.entries(ALL_TOURS)) {
      test(name, async ({ page }) => {
        const app = new App(page, wordingIn(locale));
        await page.emulateMedia({ reducedMotion: "reduce" });
        const check = async (stop: string) => {
          await still(app);
          // Anything that arrives between the two pictures spoils them.
          await expect.poll(() => faultsOn(page), stop).toEqual([]);
        };
        await tour(app, check, { names });
      });
    }
  });
}
