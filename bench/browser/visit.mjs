/** One first visit to a page, in a profile of its own, and what a player does there. */
import { chromium } from "@playwright/test";
import { chromium as chromiumPath } from "../../scripts/browsers.mjs";
import { lull } from "./cpu.mjs";
import { slowServer } from "./slow-server.mjs";

/** Every page has this button, which is ready whenever the dice are at rest. */
export const ROLL = '.controls .go[aria-disabled="false"]';
const START = 'form [type="submit"]';
const PATIENCE_MS = 60_000;

export async function launch() {
  return chromium.launch({
    executablePath: await chromiumPath(),
    // WebGL may fall back on software, and no page reaches anything but its own server.
    args: ["--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

/** Serves the page, and hands `use` its `tab`, its `server`, a way to `open` it and a `newTab`. A page that fails ends the run. */
export async function visit(browser, page, use, serve = () => slowServer(page.folder)) {
  const server = await serve(page);
  const profile = await browser.newContext({
    viewport: { width: 390, height: 844 },
    colorScheme: page.colorScheme ?? "light",
  });
  const failed = new Promise((_, reject) => profile.on("weberror", (error) => reject(error.error())));
  const newTab = async () => {
    const tab = await profile.newPage();
    await lull(browser);
    return {
      tab,
      server,
      newTab,
      open: () => tab.goto(server.url + (page.route ?? ""), { waitUntil: "commit" }),
    };
  };
  try {
    await profile.addInitScript(addWaiting, PATIENCE_MS);
    return await Promise.race([use(await newTab()), failed]);
  } catch (cause) {
    throw new Error(`The page ${page.name} could not be measured.`, { cause });
  } finally {
    await profile.close();
    server.close();
  }
}

/** Runs in the page. Its `appeared` waits without polling, which would cost CPU of its own. */
function addWaiting(patience) {
  window.appeared = (selector) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${selector} did not appear.`)), patience);
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-disabled"] });
      look();
      function look() {
        const element = document.querySelector(selector);
        if (!element) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve(element);
      }
    });
}

/** The milliseconds from navigation to the first frame in which Roll works. Start is pressed at once. */
export async function timeToRoll({ tab, open }) {
  await tab.addInitScript(
    ([roll, start]) => {
      window.rollWorks = (async () => {
        const first = await appeared(`${roll}, ${start}`);
        if (first.matches(start)) first.click();
        await appeared(roll);
        await new Promise(requestAnimationFrame);
        return performance.now();
      })();
    },
    [ROLL, START],
  );
  await open();
  return tab.evaluate(() => rollWorks);
}

/** Opens a table for five dice. Sixfold's has five rolls a game, and money that does not run out. */
export async function sitDown({ tab, open }, { isSixfold }) {
  await open();
  if (isSixfold) {
    for (const group of ["Dice each", "Rolls a game"]) {
      await tab.getByRole("radiogroup", { name: group }).getByRole("radio", { name: "5" }).check();
    }
    for (const seat of [1, 2]) await tab.getByLabel(`Player ${seat} money`).fill("1000000");
    await tab.locator(START).click();
    await tab.locator(".bet input").fill("1");
  }
  await tab.evaluate((roll) => appeared(roll).then(() => document.fonts.ready), ROLL);
}

/** Gets ready to press Roll with the mouse. The function that it gives does so, and times the throw. */
export async function aimAtRoll(tab) {
  const { x, y } = await tab.evaluate(async (roll) => {
    const button = await appeared(roll);
    window.thrown = new Promise((pressed) => button.addEventListener("click", pressed, { once: true })).then(
      async ({ timeStamp }) => {
        await new Promise(requestAnimationFrame);
        if (button.matches(roll)) throw new Error("Roll threw nothing.");
        await appeared(roll);
        return performance.now() - timeStamp;
      },
    );
    const box = button.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, ROLL);
  await tab.mouse.move(x, y);
  return async () => {
    await tab.mouse.down();
    await tab.mouse.up();
    return tab.evaluate(() => thrown);
  };
}
