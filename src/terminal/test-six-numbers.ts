import type { Chance } from "../core/chance.ts";
import type { Face } from "../core/words.ts";
import { Player } from "../games/unique-six/player.ts";
import { congratulations } from "../table/commentary.ts";
import { newHeader, type Plan } from "../table/save.ts";
import { gameOf, Table } from "../table/table.ts";

/** Unique Six for one player in the terminal: it plays itself, and reports each roll. */
export class TestSixNumbers {
  readonly table: Table;
  readonly #player: Player;
  readonly #lines: string[] = [];

  constructor(plan: Plan, chance: Chance) {
    this.#player = new Player(chance);
    this.table = new Table(newHeader(plan), gameOf(plan, chance, [this.#player]));
  }

  play(): void {
    while (!this.#player.done) {
      const record = this.table.play({ type: "throw", seat: 0 });
      if (record.type === "throw") this.#lines.push(...reportRoll(record.faces, this.#player));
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
