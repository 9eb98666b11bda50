import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../measure.mjs";

const LULL_MS = 400;
const MOST_LULLS = 25;

/** Gives a function that tells the milliseconds of CPU that all the browser's processes have used since. */
export async function startCpuClock(browser) {
  const devTools = await browser.newBrowserCDPSession();
  const read = async () => (await devTools.send("SystemInfo.getProcessInfo")).processInfo;
  const before = new Map((await read()).map(({ id, cpuTime }) => [id, cpuTime]));
  return async () => {
    const after = await read();
    await devTools.detach();
    return Math.round(1000 * sum(after.map(({ id, cpuTime }) => cpuTime - (before.get(id) ?? 0))));
  };
}

/** Waits for a lull. A new window keeps Chromium busy for a while, which is no page's doing. */
export async function lull(browser) {
  for (let tries = 0; tries < MOST_LULLS; tries++) {
    const cpuSince = await startCpuClock(browser);
    await sleep(LULL_MS);
    if ((await cpuSince()) <= LULL_MS / 20) return;
  }
}
