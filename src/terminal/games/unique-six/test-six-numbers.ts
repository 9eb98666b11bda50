import type { Chance } from "../../../core/chance.ts";
import type { Plan } from "../../../core/game.ts";
import type { Face } from "../../../core/types.ts";
import { congratulations } from "../../../games/unique-six/commentary.ts";
import { seating } from "../../../games/unique-six/definition.ts";
import { Player } from "../../../games/unique-six/player.ts";
import { newHeader } from "../../../table/save.ts";
import { Table } from "../../../table/table.ts";

/** Unique Six for one player in the terminal: it plays itself, and reports each roll. */
export class TestSixNumbers {
  readonly table: Table;
  readonly #player: Player;
  readonly #lines: string[] = [];

  constructor(plan: Plan, chance: Chance) {
    this.#player = new Player(chance);
    this.table = new Table(
      seating(() => this.#player),
      newHeader(plan),
      chance,
    );
  }

  play(): void {
    while (!this.#player.done) {
      const record = this.table.play({ type: "throw", seat: 0 });
      if (record.faces) this.#lines.push(...reportRoll(record.faces, this.#player));
    }
  }

  report(): readonly string[] {
    return this.#lines;
  }
}

/** The report's two lines on one roll, given the player after it. */
export function reportRoll(
  [face]: Face[],
  { faces, rolls, done }: Pick<Player, "faces" | "rolls" | "done">,
): string[] {
  return [`Number rolled: ${face}`, done ? congratulations(rolls) : `So far, you have: ${faces.join(" ")}`];
}
