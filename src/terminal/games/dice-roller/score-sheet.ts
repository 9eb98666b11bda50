import { styleText } from "node:util";
import { sum } from "../../../core/types.ts";
import { type DiceRollerView, SEATS, throwsMade } from "../../../games/dice-roller/types.ts";
import { grouped } from "../../../i18n/formats.ts";
import { colouredName } from "../../attended/pictures.ts";

/** A settled game, with a row for each player. The name comes last, so that no name can upset the columns. */
export function scoreSheet(view: DiceRollerView): string[] {
  // A game that was dropped may have half a roll.
  const rolls = Array.from({ length: Math.ceil(throwsMade(view) / SEATS.length) }, (_, roll) => roll);
  const titles = [...rolls.map((roll) => `Roll ${roll + 1}`), "Total", "Money"];
  const rows = SEATS.map((seat) => [
    ...rolls.map((roll) => String(sum(view.throws[seat][roll] ?? []) || "–")),
    ...[view.totals[seat], view.players[seat].money].map(grouped),
  ]);
  const width = (column: number): number =>
    Math.max(...[titles, ...rows].map((cells) => cells[column]?.length ?? 0));
  const line = (cells: string[] = []): string =>
    cells.map((cell, column) => cell.padStart(width(column))).join("  ");
  return [
    styleText("dim", line(titles)),
    ...SEATS.map((seat) => `${line(rows[seat])}  ${colouredName(view, seat)}`),
  ];
}
