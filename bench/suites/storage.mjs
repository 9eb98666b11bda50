/** The browser's database, on a real disk: a move in a long match, and a history of 10,000 matches. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { nextMove } from "../../dist/core/game.js";
import { seededChance } from "../../dist/core/seeded.js";
import { newHeader } from "../../dist/table/save.js";
import { openTable } from "../../dist/table/table.js";
import { writeHistory } from "../../dist/table/write-save.js";
import { chromium as chromiumPath } from "../../scripts/browsers.mjs";
import { ROOT, scratchFolder } from "../../scripts/run.mjs";
import { slowServer } from "../browser/slow-server.mjs";
import { inTurns, median } from "../measure.mjs";

const MANY = 10_000;
/** One page of moves, as the cost of a move depends on how full its page is. */
const MOVES = 64;
const BIG = '.controls .go[aria-disabled="false"]';

export default async function* storage() {
  const context = await chromium.launchPersistentContext(scratchFolder(), {
    executablePath: await chromiumPath(),
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(watch);
  // Each server is another origin, and so has a database of its own.
  const servers = await Promise.all([1, 2, 3].map(() => slowServer(join(ROOT, "dist", "web"))));
  const [short, long, many] = servers.map(({ url }) => url);
  try {
    yield* longMatch(await historyAt(context, short), await historyAt(context, long));
    yield* longHistory(await historyAt(context, many));
  } finally {
    await context.close();
    for (const server of servers) server.close();
  }
}

async function* longMatch(short, long) {
  for (const [tab, games] of [
    [short, 0],
    [long, MANY - 1],
  ]) {
    await tab.bringToFront();
    await importFile(tab, fileOf([match("long", { money: 1_000_000, bet: 1, games })]));
    await tab.getByRole("button", { name: "Continue" }).click();
    await tab.waitForSelector(BIG);
    const devTools = await tab.context().newCDPSession(tab);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: 100 });
  }
  const [first, last] = (await inTurns([short, long], MOVES, saveMove)).map(median);
  yield { name: "saving a move, from game 1", value: first, unit: "ms" };
  yield { name: "saving a move, from game 10,000", value: last, unit: "ms" };
  yield { name: "game 10,000 against game 1", value: last / first, unit: "×", atMost: 1.5 };

  await go(long, "history", ".entry");
  yield* timed("10,000 games: money chart", long, async () => {
    await long.getByRole("button", { name: "Money over the match" }).click();
    await long.waitForSelector("dialog figure");
  });
  await long.keyboard.press("Escape");
  await long.getByRole("link", { name: "Replay" }).click();
  await long.getByRole("button", { name: "To the end" }).click();
  const steps = await inTurns([long], 9, (tab) => tab.evaluate(stepBack));
  yield { name: "10,000 games: a step back in the replay", value: median(steps[0]), unit: "ms", atMost: 100 };
}

async function* longHistory(tab) {
  const file = fileOf(Array.from({ length: MANY }, (_, index) => match(`match ${index}`, { money: 100 })));
  yield* timed("10,000 matches: import", tab, () => importFile(tab, file));

  const open = async () => {
    await go(tab, "", ".home");
    return go(tab, "history", ".entry");
  };
  const [opens] = await inTurns([tab], 5, open);
  yield { name: "10,000 matches: open History", value: median(opens), unit: "ms", atMost: 1000 };
  yield* timed("10,000 matches: export", tab, async () => {
    await Promise.all([
      tab.waitForEvent("download"),
      tab.getByRole("button", { name: "Export all" }).click(),
    ]);
  });

  await tab.evaluate(dropSummaries);
  yield* timed("10,000 matches: make all summaries", tab, async () => {
    await open();
    await tab.waitForSelector(".records");
  });
}

function match(luck, { money, bet, games = Number.POSITIVE_INFINITY }) {
  const players = ["Ann", "Bo"].map((name) => ({ name, money }));
  const header = newHeader({ game: "dice-roller", setup: { mode: "shared", players, dice: 2, rolls: 3 } });
  const table = openTable(header, seededChance(luck));
  if (bet) table.play({ type: "bet", seat: 0, amount: bet });
  for (let view = table.view(); view.phase !== "over" && view.gamesSettled < games; view = table.view()) {
    table.play(nextMove(table.position()));
  }
  return table.save();
}

function fileOf(saves) {
  const file = join(scratchFolder(), "history.json");
  writeFileSync(file, writeHistory(saves));
  return file;
}

async function historyAt(context, url) {
  const tab = await context.newPage();
  await tab.goto(`${url}#/history`);
  return tab;
}

async function importFile(tab, file) {
  await tab.locator('[type="file"]').setInputFiles(file);
  await tab.waitForSelector(".entry");
}

/** The milliseconds from the start of a move's transaction until it is on the disk. */
async function saveMove(tab) {
  await tab.bringToFront();
  return tab.evaluate(async (big) => {
    writes.length = 0;
    document.querySelector(big).click();
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while (writes.length === 0 || !document.querySelector(big));
    return writes[0];
  }, BIG);
}

/** The milliseconds from a change of route to the frame that shows `selector`. */
function go(tab, route, selector) {
  const change = async ([route, selector]) => {
    const started = performance.now();
    location.hash = `#/${route}`;
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now() - started;
  };
  return tab.evaluate(change, [route, selector]);
}

/** How long a job takes, and the longest that the page could not answer meanwhile. */
async function* timed(name, tab, job) {
  await tab.evaluate(() => stalls.splice(0));
  const started = performance.now();
  await job();
  yield { name, value: performance.now() - started, unit: "ms" };
  const stall = await tab.evaluate(() => Math.max(0, ...stalls));
  yield { name: "  the page's longest stall, if over 50 ms", value: stall, unit: "ms", aim: 200 };
}

// The rest runs in the page.

function watch() {
  Object.assign(window, { writes: [], stalls: [] });
  const note = (list) => stalls.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const started = performance.now();
    const tx = transaction.apply(this, args);
    if (tx.mode === "readwrite")
      tx.addEventListener("complete", () => writes.push(performance.now() - started));
    return tx;
  };
}

async function stepBack() {
  await new Promise(requestAnimationFrame);
  const started = performance.now();
  document.querySelector('[aria-label="Back"]').click();
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

async function dropSummaries() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await answer(indexedDB.open("sixfold"));
  const games = db.transaction("games", "readwrite").objectStore("games");
  const rows = await answer(games.getAll());
  await answer(rows.map(({ summary: _summary, ...row }) => games.put(row)).at(-1));
  db.close();
}
