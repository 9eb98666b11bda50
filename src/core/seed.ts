import * as why from "../messages/compiled/refusals.ts";
import { Refusal } from "./refusal.ts";

/** The whole seed is hashed for every 32 bytes drawn, so a longer one would slow each game down. */
export const MAX_SEED_LENGTH = 10_000;

/** Checks a seed that somebody gives. A game already in the browser opens whatever its seed. */
export function checkSeed(seed: string): string {
  if (typeof seed !== "string") throw new Refusal("bad-setup", "A seed is a text.");
  // A character takes one or two units, and a huge text need not be taken apart.
  if (seed.length <= 2 * MAX_SEED_LENGTH && [...seed].length <= MAX_SEED_LENGTH) return seed;
  throw new Refusal("bad-setup", why.seedTooLong({ max: MAX_SEED_LENGTH }));
}
