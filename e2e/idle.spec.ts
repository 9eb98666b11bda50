import type { Page } from "@playwright/test";
import { seedWhere } from "./helpers/seeds.ts";
import { expect, test } from "./helpers/test.ts";

/** Keeps the set of timers and frames that the page is waiting for. Gives a function that lists all that runs. */
async function watchWork(page: Page) {
  await page.addInitScript(() => {
    const waiting = new Set<string>();
    const contexts: AudioContext[] = [];
    for (const [set, clear] of [
      ["setTimeout", "clearTimeout"],
      ["setInterval", "clearInterval"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ]) {
      const [realSet, realClear] = [window[set], window[clear]];
      window[set] = (run, ms) => {
        const id = realSet((time) => {
          if (set !== "setInterval") waiting.delete(`${set} ${id}`);
          run(time);
        }, ms);
        // Home waits for midnight, to show the new day.
        if (Math.abs(Date.now() + ms - new Date().setHours(24, 0, 0, 0)) < 50) return id;
        waiting.add(`${set} ${id}`);
        return id;
      };
      window[clear] = (id) => {
        waiting.delete(`${set} ${id}`);
        realClear(id);
      };
    }
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    window.work = () => [
      ...waiting,
      ...document.getAnimations().map(() => "an animation"),
      ...contexts.filter(({ state }) => state === "running").map(() => "the audio device"),
    ];
  });
  return () => page.evaluate(() => window.work());
}

test("nothing runs while the app waits for a person", async ({ app, page }) => {
  const work = await watchWork(page);
  const expectStill = () => expect.poll(work).toEqual([]);
  await app.open("", { dice: 1, rolls: 1 });
  await expectStill();

  await app.open(`dice-roller?seed=${seedWhere(2, ([a, b]) => a === b)}`);
  await expectStill();
  await app.press(app.button(/^Start/));
  await app.throwDice(2);
  await expectStill();
  await app.press(app.flip);
  await expectStill();
  await app.choose("Quit");
  await app.answer("Quit");
  await expect(app.button("Rematch")).toBeEnabled();
  await expectStill();

  await app.begin("unique-six");
  const letGo = await app.holdTime();
  await app.roll.click();
  await expect.poll(work).toContain("an animation");
  await letGo();
  await expectStill();
});
