import { type Chance, secureChance } from "../core/chance.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { chanceOfSeed } from "../core/seeded.ts";
import { grouped } from "../core/text.ts";
import type { Plan, Save } from "./save.ts";
import { gameOf, Table } from "./table.ts";

export function chanceOf({ setup }: Plan): Chance {
  return setup.seed === undefined ? secureChance() : chanceOfSeed(setup.seed, setup.round);
}

/** Opens a save by playing it again, all or nothing. `onMove` sees the table after each move. */
export function replay({ moves, ...header }: Save, onMove?: (table: Table) => void): Table {
  const game = attempt(() => gameOf(header, chanceOf(header)));
  if (game instanceof Refusal) throw new Refusal("bad-save", `The setup breaks the rules. ${game.message}`);

  const table = new Table(header, game);
  for (const [index, record] of moves.entries()) {
    const refusal = attempt(() => table.apply(record));
    if (refusal) {
      const broken = refusal.code === "wrong-chance" ? "the save's own seed" : "the rules";
      throw new Refusal("bad-save", `Move ${grouped(index + 1)} breaks ${broken}. ${refusal.message}`);
    }
    onMove?.(table);
  }
  return table;
}
