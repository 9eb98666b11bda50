import { styleText } from "node:util";
import { sum } from "../../../core/words.ts";
import { type DiceRollerView, SEATS } from "../../../games/dice-roller/words.ts";
import { grouped } from "../../../messages/formats.ts";
import { colouredName } from "../../attended/pictures.ts";

/** A settled game, with a row for each player. The name comes last, so that no name can upset the columns. */
export function scoreSheet(view: DiceRollerView): string[] {
  const titles = [...view.throws[0].map((_, roll) => `Roll ${roll + 1}`), "Total", "Money"];
  const rows = SEATS.map((seat) =>
    [...view.throws[seat].map(sum), view.totals[seat], view.players[seat].money].map(grouped),
  );
  const width = (column: number): number =>
    Math.max(...[titles, ...rows].map((cells) => cells[column]?.length ?? 0));
  const line = (cells: string[] = []): string =>
    cells.map((cell, column) => cell.padStart(width(column))).join("  ");
  return [
    styleText("dim", line(titles)),
    ...SEATS.map((seat) => `${line(rows[seat])}  ${colouredName(view, seat)}`),
  ];
}
