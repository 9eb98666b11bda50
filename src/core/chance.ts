/** Where faces and coins come from. A seed's recipe is in seeded.ts. */
import * as why from "../i18n/compiled/refusals.ts";
import { checkCoin, checkFace } from "./checks.ts";
import { Refusal } from "./refusal.ts";
import { COINS, type Coin, FACES, type Face, type MoveRecord } from "./types.ts";

/** `secureChance`, `seededChance`, `scriptedChance`, or an object of your own. */
export interface Chance {
  face(): Face;
  coin(): Coin;
  /** @internal Runs `draw` without using anything up, so that deciding a move changes nothing. */
  preview<T>(draw: () => T): T;
  /** @internal Uses up what a record drew. A seed or script refuses what it would not have given. */
  confirm(drawn: Pick<MoveRecord, "faces" | "coin">): void;
}

/** Takes any object with `face` and `coin`. The results of a caller's own object are checked one by one. */
export function checkChance(chance: Chance): Chance {
  if (typeof chance?.face !== "function" || typeof chance.coin !== "function") {
    const ours = "A chance comes from secureChance(), seededChance(…) or scriptedChance(…)";
    throw new Refusal("bad-setup", `${ours}, or is an object with face() and coin().`);
  }
  if (typeof chance.preview === "function" && typeof chance.confirm === "function") return chance;
  return unfixedChance(
    () => checkFace(chance.face()),
    () => checkCoin(chance.coin()),
  );
}

/** A chance with no fixed sequence: every draw is new, and `confirm` has nothing to compare a record with. */
function unfixedChance(face: () => Face, coin: () => Coin): Chance {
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
  return unfixedChance(
    () => pick(FACES, secureByte),
    () => pick(COINS, secureByte),
  );
}

/** Chance that gives these faces and coins in order, and refuses when they run out. */
export function scriptedChance(faces: readonly number[], coins: readonly Coin[] = []): Chance {
  return new FixedChance(reader(faces, checkFace, "faces"), reader(coins, checkCoin, "coins"));
}

function reader<T>(given: readonly unknown[], check: (item: unknown) => T, what: string): () => T {
  if (!Array.isArray(given)) throw new Refusal("bad-setup", `The ${what} of a script must be a list.`);
  const script = Array.from(given, check);
  let read = 0;
  return () => {
    if (read === script.length) throw new Refusal("script-ended", `There are no more ${what} in the list.`);
    return script[read++] as T;
  };
}

/** A sequence that can be read ahead and then wound back. */
class Tape<T> {
  readonly #source: () => T;
  #ahead: T[] = [];
  #position = 0;

  constructor(source: () => T) {
    this.#source = source;
  }

  take(): T {
    return this.#ahead.length > 0 ? (this.#ahead.shift() as T) : this.#source();
  }

  peek(): T {
    if (this.#position === this.#ahead.length) this.#ahead.push(this.#source());
    return this.#ahead[this.#position++] as T;
  }

  rewind(): void {
    this.#position = 0;
  }
}

/** Chance whose every draw is settled beforehand, by a seed or a script. */
export class FixedChance implements Chance {
  readonly #faces: Tape<Face>;
  readonly #coins: Tape<Coin>;
  #previewing = false;

  constructor(nextFace: () => Face, nextCoin: () => Coin) {
    this.#faces = new Tape(nextFace);
    this.#coins = new Tape(nextCoin);
  }

  face(): Face {
    return this.#previewing ? this.#faces.peek() : this.#faces.take();
  }

  coin(): Coin {
    return this.#previewing ? this.#coins.peek() : this.#coins.take();
  }

  preview<T>(draw: () => T): T {
    this.#previewing = true;
    try {
      return draw();
    } finally {
      this.#previewing = false;
      this.#faces.rewind();
      this.#coins.rewind();
    }
  }

  confirm({ faces, coin }: Pick<MoveRecord, "faces" | "coin">): void {
    if (faces) this.#useUp(faces, () => this.face());
    if (coin) this.#useUp([coin], () => this.coin());
  }

  #useUp<T>(drawn: readonly T[], next: () => T): void {
    const due = this.preview(() => drawn.map(next));
    if (due.some((value, index) => value !== drawn[index])) {
      throw new Refusal("wrong-chance", why.wrongChance({ due: due.join(" "), drawn: drawn.join(" ") }));
    }
    drawn.forEach(next);
  }
}
