import type { Page } from "@playwright/test";
import { EIGHT_ROLLS } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

/** Notes what the page does with the browser's real audio, and with its buzzer. */
async function listen(page: Page) {
  await page.addInitScript(() => {
    const heard = { contexts: [], wakings: 0, tones: 0, buzzes: 0 };
    Object.assign(window, { heard });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.contexts.push(this);
        this.addEventListener("statechange", () => this.state === "running" && heard.wakings++);
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      heard.tones++;
      start.call(this, at);
    };
    navigator.vibrate = () => Boolean(++heard.buzzes);
  });
  return (what: string) => page.evaluate((what) => window.heard[what].length ?? window.heard[what], what);
}

const openWithSound = (app) => app.begin(`unique-six?seed=${EIGHT_ROLLS}`);

test("sound starts with a press, and Mute ends it", async ({ app, page }) => {
  const heard = await listen(page);
  await openWithSound(app);
  expect(await heard("contexts")).toBe(0);
  await app.throwDice();
  expect(await heard("tones")).toBeGreaterThan(0);
  await expect.poll(() => heard("buzzes")).toBeGreaterThan(0);

  await app.button("Mute").click();
  const tones = await heard("tones");
  await app.throwDice();
  expect(await heard("tones")).toBe(tones);
  await app.button("Unmute").click();
  await app.throwDice();
  expect(await heard("tones")).toBeGreaterThan(tones);
});

for (const stop of ["suspend", "close"]) {
  test(`sound comes back at the next press when the system has made it ${stop}`, async ({ app, page }) => {
    const heard = await listen(page);
    await openWithSound(app);
    await app.throwDice();
    await expect.poll(() => heard("wakings")).toBeGreaterThan(0);
    await page.evaluate((stop) => window.heard.contexts[0][stop](), stop);
    const [wakings, tones] = [await heard("wakings"), await heard("tones")];
    await app.throwDice();
    await expect.poll(() => heard("wakings")).toBeGreaterThan(wakings);
    expect(await heard("tones")).toBeGreaterThan(tones);
  });
}

test("a browser with no audio and no buzzer plays to the end", async ({ app, page }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete Navigator.prototype.vibrate;
  });
  await openWithSound(app);
  await app.playToEnd();
  await expect(app.field("Rolls taken")).toHaveValue(/taken 8 rolls/);
});
