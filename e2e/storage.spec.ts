/** Reloads, a killed browser, two tabs and plain HTTP. */
import { chromium } from "@playwright/test";
import { App } from "./helpers/app.ts";
import { EIGHT_ROLLS, RUIN, TIE } from "./helpers/seeds.ts";
import { entries, importFiles, jsonBy, played, reload, secondTab, storedMoves } from "./helpers/storage.ts";
import { expect, test } from "./helpers/test.ts";

async function expectSameAfterReload(app: App) {
  const look = () => app.page.locator(".purse, .sheet, .stakes, .progress, .big, .rolls").allTextContents();
  const before = await look();
  await reload(app);
  await expect.poll(look).toEqual(before);
}

test("a reload comes back to a match in every phase", async ({ app }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await expectSameAfterReload(app);
  await app.bet.fill("100");
  await app.throwDice(3);
  await expectSameAfterReload(app);
  await expect(app.bet).toHaveValue("100");
  await expect(app.bet).not.toBeEditable();
  await app.throwDice(3);
  await expectSameAfterReload(app);
  await app.press(app.flip);
  await expectSameAfterReload(app);
  await expect(app.money).toHaveText(["0", "200"]);

  await app.press(app.button("Rematch"));
  await app.throwDice();
  await expectSameAfterReload(app);
});

test("a reload comes back to Unique Six, alone and in a race", async ({ app }) => {
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await app.throwDice(3);
  await reload(app);
  await expect(app.field("Rolls taken")).toHaveValue("3 rolls so far");
  await app.throwDice(5);
  await reload(app);
  await expect(app.field("Rolls taken")).toHaveValue(/taken 8 rolls/);

  await app.begin("unique-six/race");
  await app.throwDice(3);
  await expectSameAfterReload(app);
  await expect(app.roll).toHaveText("Roll for Player 2");
});

test("a reload in mid-throw gives no second chance", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.holdTime();
  await app.roll.click();
  await expect.poll(() => storedMoves(page)).toHaveLength(1);
  await expect(app.totals).toHaveText(["0", "0"]);
  const [thrown] = await storedMoves(page);

  await reload(app);
  await expect(app.totals).toHaveText([`${thrown.faces[0] + thrown.faces[1]}`, "0"]);
  await expect(app.roll).toHaveText("Roll for Player 2");
  expect(await storedMoves(page)).toEqual([thrown]);
});

test("a reload in mid-flip pays the bet once", async ({ app, page }) => {
  await app.begin(`dice-roller?seed=${TIE}`);
  await app.throwDice(6);
  await app.holdTime();
  await app.flip.click();
  await expect.poll(() => storedMoves(page)).toHaveLength(7);
  await expect(app.money).toHaveText(["100", "100"]);

  await reload(app);
  await expect(app.money).toHaveText(["75", "125"]);
  await expect(app.flip).toHaveCount(0);
  expect(await storedMoves(page)).toHaveLength(7);
});

test("a killed browser comes back to the same game", async ({ launchOptions, baseURL }, info) => {
  const launch = async () => {
    const options = { ...launchOptions, baseURL, serviceWorkers: "block" } as const;
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    return { context, app: new App(await context.newPage()) };
  };
  const first = await launch();
  const devTools = await first.context.browser().newBrowserCDPSession();
  await first.app.begin("dice-roller");
  await first.app.throwDice(2);
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  await first.app.throwDice();
  const totals = await first.app.totals.allTextContents();
  const closed = first.context.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const { context, app } = await launch();
  try {
    await app.open("dice-roller");
    await expect(app.totals).toHaveText(totals);
    await expect(app.roll).toHaveText("Roll for Player 2");
  } finally {
    await context.close();
  }
});

test("the home page offers to continue a game under way, and no other", async ({ app, page }) => {
  await app.begin(`unique-six?seed=${EIGHT_ROLLS}`);
  await app.playToEnd();
  await app.begin("unique-six/race");
  await app.begin(`dice-roller?seed=${RUIN}`);
  await app.throwDice(7);
  await app.open();
  await reload(app);

  const offer = page.getByRole("link", { name: /Continue/ });
  await expect(offer).toHaveText([/Dice Roller.*Player 1 has 75, Player 2 has 125/]);
  await offer.click();
  await expect(app.roll).toHaveText("Roll for Player 2");
  await expect(page).toHaveURL(new RegExp(`seed=${RUIN}&dice=2&rolls=3$`));
});

test("Play on the home page leads past a game that is over", async ({ app, page }) => {
  await app.begin("dice-roller", { rolls: 1 });
  await app.bet.fill("100");
  await app.playToEnd();
  await app.open();
  await page.getByRole("link", { name: /^Dice Roller.*Play/ }).click();
  await expect(app.button(/^Start/)).toBeVisible();
});

/** Presses a button in each tab at the same instant. */
async function pressAtOnce(apps: App[], name: RegExp) {
  const buttons = await Promise.all(apps.map((app) => app.button(name).elementHandle()));
  const press = (button, at) => {
    // Waiting busily keeps the other tab's news out until after the press.
    while (Date.now() < at);
    button.click();
  };
  const at = Date.now() + 1500;
  await Promise.all(buttons.map((button) => button.evaluate(press, at)));
  for (const app of apps) await app.rested();
}

test("two tabs show one game, and a press in both is one throw", async ({ app, page }) => {
  await app.begin("dice-roller", { rolls: 5 });
  const other = await secondTab(app, "dice-roller");
  await app.throwDice();
  await expect(other.roll).toHaveText("Roll for Player 2");
  await other.throwDice();
  await expect(app.roll).toHaveText("Roll for Player 1");
  await app.rested();

  await pressAtOnce([app, other], /^Roll/);
  expect(await storedMoves(page)).toHaveLength(3);
  await expect(other.totals).toHaveText(await app.totals.allTextContents());
});

test("an answer does not end a game that has gone on in another tab", async ({ app, page }) => {
  await app.begin("dice-roller");
  await app.throwDice();
  const other = await secondTab(app, "dice-roller");
  await app.choose("Quit");
  await other.throwDice();
  await expect(app.big).toHaveText("Roll for Player 1");
  await app.answer("Quit");
  await app.throwDice();
  expect((await storedMoves(page)).map(({ type }) => type)).toEqual(["throw", "throw", "throw"]);
});

test("games are kept, exported and imported on plain HTTP", async ({ launchOptions, baseURL }) => {
  const args = ["--host-resolver-rules=MAP sixfold.test 127.0.0.1", "--no-proxy-server"];
  const browser = await chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage({ baseURL: `http://sixfold.test:${new URL(baseURL).port}/` });
    const app = new App(page);
    await app.begin(`dice-roller?seed=${RUIN}`);
    const powers = await page.evaluate(() =>
      [crypto.subtle, crypto.randomUUID, navigator.locks].map(Boolean),
    );
    expect(powers).toEqual([false, false, false]);

    await app.throwDice(2);
    await expectSameAfterReload(app);
    await app.open("history");
    expect(await importFiles(page, played("a"))).toBe("Imported 1 game.");
    await expect(entries(page)).toHaveCount(2);
    expect((await jsonBy(app.button("Export all"))).saves).toHaveLength(2);
  } finally {
    await browser.close();
  }
});
