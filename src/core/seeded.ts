import { sha256 } from "@noble/hashes/sha2.js";
import * as why from "../i18n/compiled/refusals.ts";
import { checkAmount } from "./amounts.ts";
import { bytesFrom, type Chance, FixedChance, pick, secureChance } from "./chance.ts";
import { Refusal } from "./refusal.ts";
import { COINS, FACES } from "./types.ts";

const utf8 = new TextEncoder();

/** Chance that depends on a seed and a round alone. */
export function seededChance(seed: string, round = 1): Chance {
  return chanceOfSeed(checkSeed(seed), round);
}

/** @internal The chance that a setup asks for. */
export function chanceOf({ seed, round }: { seed?: string; round?: number }): Chance {
  return seed === undefined ? secureChance() : chanceOfSeed(seed, round);
}

/** Takes a seed of any length. Links and saves rely on every detail of this recipe, so it never changes. */
function chanceOfSeed(seed: string, round = 1): Chance {
  checkAmount(round, why.roundRange, Number.MAX_SAFE_INTEGER);
  // Keyboards differ in how they encode "é".
  const text = seed.normalize("NFC");
  // toFixed avoids V8's cache of number strings, which a million rounds would fill with garbage.
  const stream = (name: string): (() => number) =>
    bytesFrom((block) => sha256(utf8.encode(`sixfold/${name}/${round.toFixed(0)}/${block}/${text}`)));
  const faceByte = stream("faces");
  const coinByte = stream("coins");
  return new FixedChance(
    () => pick(FACES, faceByte),
    () => pick(COINS, coinByte),
  );
}

/** The whole seed is hashed for every 32 bytes drawn, so a longer one would slow each game down. */
export const MAX_SEED_LENGTH = 10_000;

/** Checks a seed that somebody gives. A game already in the browser opens whatever its seed. */
export function checkSeed(seed: string): string {
  if (typeof seed !== "string") throw new Refusal("bad-setup", "A seed is a text.");
  // A character is one or two UTF-16 units, so a huge text is refused before its characters are counted.
  if (seed.length <= 2 * MAX_SEED_LENGTH && [...seed].length <= MAX_SEED_LENGTH) return seed;
  throw new Refusal("bad-setup", why.seedTooLong({ max: MAX_SEED_LENGTH }));
}
