import type { Chance } from "../../../core/chance.ts";
import type { Face } from "../../../core/types.ts";
import { congratulations } from "../../../games/unique-six/commentary.ts";
import { Player } from "../../../games/unique-six/player.ts";

/** Unique Six for one player in the terminal: it creates a `Player`, plays the game and reports it. */
export class TestSixNumbers {
  /** Every face that was rolled, in order. */
  readonly rolled: Face[] = [];
  /** Two lines for each roll. */
  readonly report: string[] = [];
  readonly #player: Player;

  constructor(chance?: Chance) {
    this.#player = new Player(chance);
  }

  play(): void {
    while (!this.#player.done) {
      const face = this.#player.die.roll();
      this.#player.keep(face);
      this.rolled.push(face);
      this.report.push(...reportRoll(face, this.#player));
    }
  }
}

/** The report's two lines on one roll, given the player after it. `sixfold replay` prints them too. */
export function reportRoll(face: Face, player: Pick<Player, "faces" | "rolls" | "done">): string[] {
  const progress = player.done
    ? congratulations(player.rolls)
    : `So far, you have: ${player.faces.join(" ")}`;
  return [`Number rolled: ${face}`, progress];
}
