import { type Chance, checkChance, secureChance } from "./chance.ts";
import type { Face } from "./types.ts";

/** A six-sided die. Both games throw it. */
export class Die {
  readonly #chance: Chance;

  constructor(chance: Chance = secureChance()) {
    this.#chance = checkChance(chance);
  }

  /** Gives a new random face. */
  roll(): Face {
    return this.#chance.face();
  }
}
