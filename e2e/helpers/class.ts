import { expect } from "@playwright/test";
import type { App } from "./app.ts";

/** A class takes no seed. To keep its games short, this makes a page's random bytes give each face in turn. */
export async function withShortGames<T extends App>(app: T): Promise<T> {
  await app.page.addInitScript(() => {
    const random = crypto.getRandomValues.bind(crypto);
    // Ids and keys take only a few bytes, and stay random.
    crypto.getRandomValues = (bytes) => (bytes.length > 100 ? bytes.map((_, at) => at % 6) : random(bytes));
  });
  return app;
}

/** Gives a pupil's guess, and waits for the table. */
export async function guess(pupil: App, typed: string): Promise<void> {
  await pupil.field(/guess/).fill(typed);
  await pupil.press(pupil.button(/^Guess/));
  await expect(pupil.roll).toBeEnabled();
}
