import type { Chance } from "../../core/chance.ts";
import { checkFace } from "../../core/checks.ts";
import { Die } from "../../core/die.ts";
import { Refusal } from "../../core/refusal.ts";
import { FACES, type Face } from "../../core/types.ts";

/** A player of Unique Six, who rolls one die until each face has come up. */
export class Player {
  readonly die: Die;
  #seen: Face[] = [];
  #rolls = 0;

  constructor(chance?: Chance) {
    this.die = new Die(chance);
  }

  /** The faces seen so far, lowest first. */
  get faces(): Face[] {
    return FACES.filter((face) => this.#seen.includes(face));
  }

  get rolls(): number {
    return this.#rolls;
  }

  get done(): boolean {
    return this.#seen.length === FACES.length;
  }

  /** Counts a roll of this face, and tells whether the face is new. */
  keep(face: Face): boolean {
    if (this.done) throw new Refusal("over", "This player has all six faces.");
    const isNew = !this.#seen.includes(face);
    if (isNew) this.#seen.push(checkFace(face));
    this.#rolls++;
    return isNew;
  }

  /** @internal Under press on, gives faces up again. Their rolls still count. */
  lose(faces: readonly Face[]): void {
    this.#seen = this.#seen.filter((face) => !faces.includes(face));
  }

  /** Rolls to six faces, and gives the number of rolls. */
  play(): number {
    while (!this.done) this.keep(this.die.roll());
    return this.#rolls;
  }
}
