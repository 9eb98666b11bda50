/** Saves to test with. */

import { nextMove, type Plan } from "../src/core/game.ts";
import { seededChance } from "../src/core/seeded.ts";
import { newHeader, type Save } from "../src/table/save.ts";
import { openTable } from "../src/table/table.ts";

const players = [
  { name: "Ann", money: 100 },
  { name: "Bo", money: 100 },
];
export const MATCH: Plan = { game: "dice-roller", setup: { mode: "shared", players, dice: 2, rolls: 3 } };

/** A save with no seed of its own, played for so many moves or to its end. `luck` fixes its faces. */
export function played(luck: string, moves = Number.POSITIVE_INFINITY, plan = MATCH, bet?: number): Save {
  const header = { ...newHeader(plan), id: "game", startedAt: "2026-01-02T03:04:05.000Z" };
  const table = openTable(header, seededChance(luck));
  if (bet) table.play({ type: "bet", seat: 0, amount: bet });
  for (
    let move = nextMove(table.position());
    move && table.moves.length < moves;
    move = nextMove(table.position())
  ) {
    table.play(move);
  }
  return table.save();
}
