import { sha256 } from "@noble/hashes/sha2.js";
import { checkAmount } from "./amounts.ts";
import { bytesFrom, type Chance, FixedChance, pick } from "./chance.ts";
import { checkSeed } from "./seed.ts";
import { COINS, FACES } from "./words.ts";

const utf8 = new TextEncoder();

/** Chance that depends on a seed and a round alone. */
export function seededChance(seed: string, round = 1): Chance {
  return chanceOfSeed(checkSeed(seed), round);
}

/** Takes a seed of any length. Links and saves rely on every detail of this recipe, so it never changes. */
export function chanceOfSeed(seed: string, round = 1): Chance {
  checkAmount(round, "The round", Number.MAX_SAFE_INTEGER);
  // Keyboards differ in how they encode "é".
  const text = seed.normalize("NFC");
  // toFixed keeps a million rounds out of the engine's cache of number texts.
  const stream = (name: string): (() => number) =>
    bytesFrom((block) => sha256(utf8.encode(`sixfold/${name}/${round.toFixed(0)}/${block}/${text}`)));
  const faceByte = stream("faces");
  const coinByte = stream("coins");
  return new FixedChance(
    () => pick(FACES, faceByte),
    () => pick(COINS, coinByte),
  );
}
