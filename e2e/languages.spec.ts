import { App } from "./helpers/app.ts";
import { expect, test } from "./helpers/test.ts";
import { wordingIn } from "./helpers/words.ts";

const LANGUAGE_FILE = /assets\/(\w\w)-[\w-]{8}\.js$/;

const languagesAskedFor = (context) => {
  const codes = new Set();
  context.on("request", (request) => codes.add(LANGUAGE_FILE.exec(request.url())?.[1]));
  return () => [...codes].filter(Boolean);
};

async function choose(app, name) {
  await app.button("Menu").click();
  await app.dialog.getByRole("combobox", { name: app.words("Language") }).selectOption({ label: name });
}

test.describe("in Swiss German", () => {
  test.use({ locale: "de-CH" });

  test("nothing is drawn before the one language comes, and amounts are the region's", async ({
    page,
    context,
  }) => {
    const asked = languagesAskedFor(context);
    const app = new App(page, wordingIn("de-CH"));
    await page.route(LANGUAGE_FILE, async (route) => {
      await page.waitForFunction(() => document.documentElement.dataset.theme);
      await expect(page.getByRole("main")).toHaveCount(0);
      await route.continue();
    });
    await app.begin("dice-roller", { money: [2500, 2500] });
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(app.money).toHaveText([/^2['’]500$/, /^2['’]500$/]);
    expect(asked()).toEqual(["de"]);
  });

  test("without the language's file, the game is played in English", async ({ app, page, faults }) => {
    await page.route(LANGUAGE_FILE, (route) => route.abort());
    await app.begin("dice-roller");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.waitForLoadState("networkidle");
    for (const fault of faults.splice(0)) expect(fault).toContain("ERR_FAILED");
  });

  test("a language that is very slow leaves no blank page, and takes over when it comes", async ({
    page,
  }) => {
    await page.clock.install();
    const request = new Promise((resolve) => page.route(LANGUAGE_FILE, resolve));
    await page.goto("#/unique-six", { waitUntil: "commit" });
    const held = await request;
    await page.clock.fastForward(8000);
    await expect(page.getByRole("button", { name: /^Roll/ })).toBeEnabled();
    await held.continue();
    await expect(new App(page, wordingIn("de-CH")).roll).toBeEnabled();
  });
});

test("the menu changes the language in mid-game, as a reload would, and mirrors the table", async ({
  app,
  page,
}) => {
  const screen = () =>
    page.evaluate(() =>
      [
        document.title,
        ...[...document.querySelectorAll("header, main")].map(({ textContent }) => textContent),
        ...[...document.querySelectorAll("main [aria-label]")].map(({ ariaLabel }) => ariaLabel),
      ].map((text) => text.replace(/[\u2068\u2069]/g, "")),
    );
  await app.begin("dice-roller?seed=r-1");
  await app.throwDice();
  await choose(app, "العربية");
  const arabic = new App(page, wordingIn("ar"));
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(app.dialog.getByRole("heading")).toHaveText(arabic.words("Menu"));
  await expect(arabic.button("Quit")).toBeVisible();
  await page.keyboard.press("Escape");
  const [first, second] = await Promise.all([0, 1].map((seat) => app.money.nth(seat).boundingBox()));
  expect(first.x).toBeGreaterThan(second.x);

  const changed = await screen();
  await page.reload();
  await expect.poll(screen).toEqual(changed);
});

test.describe("in Egyptian Arabic", () => {
  test.use({ locale: "ar-EG" });

  test("number lines and dice still run from the left", async ({ app, page }) => {
    await app.open("odds");
    const ticks = page.locator(".ticks").first().locator("> *");
    const [first, last] = await Promise.all([ticks.first().boundingBox(), ticks.last().boundingBox()]);
    expect(first.x).toBeLessThan(last.x);
    await expect(page.locator(".plot").first()).toHaveCSS("direction", "ltr");
    await app.open();
    await expect(page.getByRole("main")).toHaveCSS("direction", "rtl");
    await expect(page.locator(".die").first()).toHaveCSS("direction", "ltr");
  });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow", locale: "es-MX" });

  test("another language can be chosen with no network", async ({ page, context }) => {
    const app = new App(page, wordingIn("es-MX"));
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await context.setOffline(true);
    await page.reload();
    await choose(app, "简体中文");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  });
});

/** As Chrome does: each text gives way to a copy in two <font> elements, now and whenever text is added. */
function translate() {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest("font, script")) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.replaceWith(outer);
    }
  };
  document.documentElement.lang = "fr";
  document.documentElement.classList.add("translated-ltr");
  swap();
  new MutationObserver(() => setTimeout(swap)).observe(document.body, { childList: true, subtree: true });
}

for (const locale of ["en-US", "fr-FR"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("under the browser's translation, a whole match stays live, with its names", async ({
      app,
      page,
    }) => {
      await app.begin("dice-roller?seed=r-1&rolls=1", { names: ["Rose", "Will"] });
      await page.evaluate(translate);
      await app.bet.fill("25");
      await app.press(app.big);
      await expect(app.stakes).toContainText("Will NEEDS");
      await app.press(app.big);
      await expect(app.totals).toHaveText(["10", "4"]);
      await expect(app.money).toHaveText(["125", "75"]);
      await expect(app.stakes).toHaveText("Rose WINS 25, WITH 10 AGAINST 4.");

      await app.bet.fill("75");
      while (!(await app.button(/^rematch/i).count())) await app.press(app.big);
      await expect(page.getByRole("main")).toContainText(/(Rose|Will) WINS THE MATCH!/);
      await expect(page.getByRole("main")).not.toContainText(/ROSE|WILL|NEEDS/);
      await app.press(app.big);
      await expect(app.money).toHaveText(["100", "100"]);
    });
  });
}

test("a translator that arrives in the middle of a press waits for its end", async ({ app, page }) => {
  await app.open("dice-roller");
  await page.waitForLoadState("networkidle");
  await app.button(/^Start/).hover();
  await page.mouse.down();
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
  expect(await page.locator("text-run").count()).toBe(0);
  await page.mouse.up();
  await expect(app.roll.locator("text-run")).toBeVisible();
});

test("a press that ends in no click does not keep a translator waiting", async ({ app, page }) => {
  await app.open("dice-roller");
  await page.waitForLoadState("networkidle");
  await app.button(/^Start/).hover();
  await page.mouse.down({ button: "middle" });
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
  expect(await page.locator("text-run").count()).toBe(0);
  await page.mouse.up({ button: "middle" });
  await expect(app.button(/^Start/).locator("text-run")).toBeVisible();
});
