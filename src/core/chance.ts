import { checkCoin, checkFace } from "./checks.ts";
import { Refusal } from "./refusal.ts";
import { COINS, type Coin, FACES, type Face, type MoveRecord } from "./types.ts";

/** Where faces and coins come from: `secureChance`, `seededChance`, `scriptedChance`, or an object of your own. */
export interface Chance {
  face(): Face;
  coin(): Coin;
  /** @internal Runs `draw` without using anything up, so that deciding a move changes nothing. */
  preview<T>(draw: () => T): T;
  /** @internal Uses up what a record drew. A seed or script refuses what it would not have given. */
  confirm(drawn: Pick<MoveRecord, "faces" | "coin">): void;
}

/** Takes any object with `face` and `coin`. What a caller's own gives is checked as it comes. */
export function checkChance(chance: Chance): Chance {
  if (typeof chance?.face !== "function" || typeof chance.coin !== "function") {
    const ours = "A chance comes from secureChance(), seededChance(…) or scriptedChance(…)";
    throw new Refusal("bad-setup", `${ours}, or is an object with face() and coin().`);
  }
  if (typeof chance.preview === "function" && typeof chance.confirm === "function") return chance;
  return openChance(
    () => checkFace(chance.face()),
    () => checkCoin(chance.coin()),
  );
}

/** Chance that nobody can foretell, so that every draw is afresh and any record may be true. */
function openChance(face: () => Face, coin: () => Coin): Chance {
  return { face, coin, preview: (draw) => draw(), confirm: () => {} };
}

/** Picks one of `options` evenly. The last few byte values would favour some, so they are drawn again. */
export function pick<T>(options: readonly T[], nextByte: () => number): T {
  const fair = 256 - (256 % options.length);
  for (;;) {
    const byte = nextByte();
    if (byte < fair) return options[byte % options.length] as T;
  }
}

/** Hands out bytes one at a time, from blocks numbered 0, 1, 2 and so on. */
export function bytesFrom(makeBlock: (index: number) => Uint8Array): () => number {
  let block: Uint8Array | undefined;
  let blocks = 0;
  let used = 0;
  return () => {
    if (!block || used === block.length) {
      block = makeBlock(blocks++);
      used = 0;
    }
    return block[used++] as number;
  };
}

const secureByte = bytesFrom(() => crypto.getRandomValues(new Uint8Array(1024)));

/** Chance from the platform's cryptographic generator. */
export function secureChance(): Chance {
  return openChance(
    () => pick(FACES, secureByte),
    () => pick(COINS, secureByte),
  );
}
