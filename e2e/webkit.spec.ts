import { test as base, expect } from "./helpers/online.ts";
import { EIGHT_ROLLS, facesOf, seedWhere } from "./helpers/seeds.ts";
import { type WebKit, withWebKit } from "./helpers/webkit.ts";

const driver = process.env.WEBKIT_DRIVER_PATH;

const test = base.extend<{ webkit: WebKit; address: string }>({
  address: ({ host }, use) => use(`http://127.0.0.1:${host.port}/`),
  webkit: ({ address }, use) =>
    withWebKit(driver, async (webkit) => {
      await webkit.goto(address);
      await webkit.evaluate(() => {
        const chosen = { theme: "felt", quick: true, odds: false, money: [1, 1], dice: 1, rolls: 1 };
        localStorage["sixfold.preferences"] = JSON.stringify({ version: 1, ...chosen });
      });
      await webkit.reload();
      await use(webkit);
    }),
});

test.skip(!driver, "WebKit is not installed, or WEBKIT_DRIVER_PATH does not name its driver.");

function shows(webkit: WebKit, selector: string, words: string) {
  return expect.poll(async () => (await webkit.texts(selector)).join(), { timeout: 30_000 }).toContain(words);
}

test("in WebKit each game plays to its end, outlasts a reload, and is in History", async ({
  webkit,
  address,
}) => {
  const tie = seedWhere(2, ([a, b], coin) => a === b && coin === "tails");
  await webkit.goto(`${address}#/dice-roller?seed=${tie}`);
  await webkit.press("Start");
  await webkit.press("Roll for Player 1");
  await shows(webkit, ".big", "Roll for Player 2");
  await webkit.reload();
  await shows(webkit, ".total", String(facesOf(tie, 1)));
  await webkit.press("Roll for Player 2");
  await webkit.press("Flip coin");
  await shows(webkit, ".end-screen", "has no money left");

  await webkit.goto(`${address}#/unique-six?seed=${EIGHT_ROLLS}`);
  for (let roll = 0; roll < 8; roll++) await webkit.press("Roll Die");
  await shows(webkit, '[role="status"]', "you have taken 8 rolls");

  const shortRace = seedWhere(11, (faces) => new Set(faces.filter((_, at) => at % 2 === 0)).size === 6);
  await webkit.goto(`${address}#/unique-six/race?seed=${shortRace}`);
  await webkit.press("Start");
  for (let roll = 0; roll < 11; roll++) await webkit.press("Roll");
  await shows(webkit, ".go.big", "New Game");

  await webkit.goto(`${address}#/history`);
  await webkit.reload();
  for (const line of ["Player 2 beat Player 1", "All six in 8 rolls", "Player 1 beat Player 2"])
    await shows(webkit, "main", line);

  // WebKit's own empty box can hardly be seen on Card room's dialogs.
  await webkit.press("Menu");
  await shows(webkit, "dialog", "Show the odds");
  const box = await webkit.evaluate(() => {
    const { appearance, border } = getComputedStyle(
      document.querySelector('[type="checkbox"]:not(:checked)'),
    );
    return { appearance, border, ink: getComputedStyle(document.querySelector("dialog")).color };
  });
  expect(box).toMatchObject({ appearance: "none", border: `2px solid ${box.ink}` });
});

test("a guest in WebKit plays an online match to its end", async ({ webkit, address, friend }) => {
  const ann = await friend();
  await webkit.goto(`${address}#/${await ann.host("dice-roller", { money: [1, 1], dice: 1, rolls: 1 })}`);
  await webkit.press("Join");
  await ann.roll.click();
  await webkit.press("Roll");
  await expect(ann.big).toHaveText(/^(Flip coin|Rematch)/);
  if (await ann.flip.count()) await ann.flip.click();
  await shows(webkit, ".end-screen", "has no money left");
  await expect(ann.big).toHaveText("Rematch");
  await expect(ann.money).toHaveText(await webkit.texts(".purse .amount"));
});
