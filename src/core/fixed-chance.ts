import * as why from "../i18n/compiled/refusals.ts";
import type { Chance } from "./chance.ts";
import { checkCoin, checkFace } from "./checks.ts";
import { Refusal } from "./refusal.ts";
import type { Coin, Face, MoveRecord } from "./types.ts";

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
