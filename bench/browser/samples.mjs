/** The measurements. Each takes a browser and a page, and makes one visit. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../measure.mjs";
import { startCpuClock } from "./cpu.mjs";
import { relayedServer } from "./relayed-server.mjs";
import { slowServer } from "./slow-server.mjs";
import { aimAtRoll, ROLL, sitDown, timeToRoll, visit } from "./visit.mjs";

/** With one to warm up, too few to decide a game of five rolls, so none is brisk or lingers. */
const THROWS_A_VISIT = 5;
/** A throw is charged with what follows it, such as a blink or the end of a sound. */
const AFTERMATH_MS = 600;
const IDLE_MS = 10_000;
/** A first visit stores the app for offline play, and Chromium goes on writing it to disk for a while. */
const PRECACHE_AFTERMATH_MS = 3000;
const PLAYBACK_RATE = 100;

/** What is withheld, which shows that Roll does not need it: of Sixfold, all that its page does not name. */
function comesLater({ isSixfold, folder }) {
  if (!isSixfold) return ({ headers }) => ["font", "audio"].includes(headers["sec-fetch-dest"]);
  const html = readFileSync(join(folder, "index.html"), "utf8");
  return ({ url }) => url !== "/" && !html.includes(url);
}

export function weight(browser, page) {
  const weigh = async (at) => {
    await timeToRoll(at);
    const press = await aimAtRoll(at.tab);
    // What the first throw fetches is needed too.
    await press();
    const { sent } = at.server;
    return { kB: sum(sent.map(({ bytes }) => bytes)) / 1000, trips: sent.at(-1).trip };
  };
  return visit(browser, page, weigh, () => slowServer(page.folder, comesLater(page)));
}

export function loadTime(browser, page) {
  return visit(browser, page, timeToRoll, relayedServer);
}

/** As a daily player meets it: in a new tab, with all that the browser kept of an earlier visit. */
export function repeatTime(browser, page) {
  const comeBack = async (at) => {
    await timeToRoll(at);
    if (page.isSixfold) await at.tab.evaluate(() => navigator.serviceWorker.ready);
    await sleep(AFTERMATH_MS);
    await at.tab.goto("about:blank");
    return timeToRoll(await at.newTab());
  };
  return visit(browser, page, comeBack, relayedServer);
}

export function throws(browser, page) {
  return visit(browser, page, async (at) => {
    await warmUp(at, page);
    const samples = [];
    while (samples.length < THROWS_A_VISIT) {
      const press = await aimAtRoll(at.tab);
      const cpuSince = await startCpuClock(browser);
      const ms = await press();
      await sleep(AFTERMATH_MS);
      samples.push({ ms, cpu: await cpuSince() });
    }
    return samples;
  });
}

/** The share of one core that a table uses after a throw, in per cent. */
export function idleCpu(browser, page) {
  return visit(browser, page, async (at) => {
    await warmUp(at, page);
    const cpuSince = await startCpuClock(browser);
    await sleep(IDLE_MS);
    return (100 * (await cpuSince())) / IDLE_MS;
  });
}

/** What the page holds after each of these numbers of throws. */
export function holdings(browser, page, counts) {
  return visit(browser, page, async (at) => {
    await warmUp(at, page);
    const devTools = await at.tab.context().newCDPSession(at.tab);
    await devTools.send("Animation.setPlaybackRate", { playbackRate: PLAYBACK_RATE });
    const samples = [];
    let thrown = 1;
    for (const count of counts) {
      await at.tab.evaluate(playOn, [ROLL, count - thrown]);
      thrown = count;
      // Sounds keep their own pace, and are let go only when they have ended.
      await sleep(3000);
      await devTools.send("HeapProfiler.collectGarbage");
      const { usedSize, embedderHeapUsedSize = 0 } = await devTools.send("Runtime.getHeapUsage");
      const { nodes } = await devTools.send("Memory.getDOMCounters");
      const elements = await at.tab.evaluate(() => document.querySelectorAll("*").length);
      samples.push({ mb: (usedSize + embedderHeapUsedSize) / 1e6, nodes, elements });
    }
    return samples;
  });
}

/** Runs in the page. It flips the coin of a tie too, which is no throw. */
async function playOn([roll, throwsLeft]) {
  for (;;) {
    const button = await appeared(roll);
    if (!/^(Roll|Flip)/.test(button.textContent)) throw new Error("The match ended early.");
    if (button.textContent.startsWith("Roll") && throwsLeft-- === 0) return;
    button.click();
    await new Promise(requestAnimationFrame);
  }
}

/** The first throw compiles code and shaders, and starts the sound. Storing the app is no part of a throw. */
async function warmUp(at, page) {
  await sitDown(at, page);
  const press = await aimAtRoll(at.tab);
  await press();
  if (page.isSixfold) await at.tab.evaluate(() => navigator.serviceWorker.ready);
  await sleep(page.isSixfold ? PRECACHE_AFTERMATH_MS : AFTERMATH_MS);
}
