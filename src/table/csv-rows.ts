import { standingOf } from "../core/game.ts";
import { definitionOf } from "../games/index.ts";
import { type CsvRow, csvLine } from "./csv.ts";
import { replay } from "./replay.ts";
import type { Save } from "./save.ts";

/** The lines for one save's finished games, to follow `CSV_HEAD`. A save that breaks the rules is refused. */
export async function csvOf(save: Save): Promise<string> {
  const lines: string[] = [];
  await eachRow(save, (row) => lines.push(csvLine(row)));
  return lines.join("");
}

async function eachRow(save: Save, take: (row: CsvRow) => void): Promise<void> {
  const { id, startedAt, game, setup, moves } = save;
  const study = await definitionOf(game).study(setup);
  let number = 0;
  let firstMove = 0;
  replay(save, (table) => {
    const position = table.position();
    if (standingOf(position).games === number) return;
    number++;
    const { view } = position;
    for (const [seat, score] of study.scoresOf(view, moves.slice(firstMove, table.moves.length)).entries()) {
      take({ id, startedAt, game, number, name: view.players[seat]?.name ?? "", ...score });
    }
    firstMove = table.moves.length;
  });
}
