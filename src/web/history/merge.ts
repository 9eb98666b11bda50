/** How a game from elsewhere joins those that are kept: never twice, and never at the cost of a move. */
import { attempt, Refusal } from "../../rules/refusal.ts";
import { recast, type Save, startsWith } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import { checkStored } from "../storage/check.ts";
import {
  type GameKey,
  type GameRow,
  getMoves,
  isSameKey,
  putGame,
  slotOf,
  type Writing,
} from "../storage/database.ts";
import { summaryOf } from "./summary.ts";

/** It was new, was here already, replaced a shorter copy, or is kept beside a copy that it may not replace. */
export type Fate = "new" | "known" | "longer" | "beside";

type Marks = Pick<GameRow, "playedAt" | "imported" | "seat">;

/** `table` comes from a parsed save, so that its keys are in the order of every other. */
export async function mergeGame(tx: Writing, table: Table, marks: Marks): Promise<Fate> {
  const { header } = table;
  const put = (key: GameKey): Promise<void> => {
    const row = { key, header, moveCount: table.moves.length, summary: summaryOf(table), ...marks };
    return putGame(tx, row, table.moves as Save["moves"]);
  };

  // A list sorts after every number.
  const rows = await tx.objectStore("games").getAll(IDBKeyRange.bound([header.id], [header.id, []]));
  if (rows.length === 0) return put([header.id, 0]).then(() => "new");

  const onTable = await tx.objectStore("slots").get(slotOf(header));
  let shorter: GameKey | undefined;
  for (const row of rows) {
    const moves = await getMoves(tx, row.key);
    const copy = attempt(() => checkStored(row, moves));
    if (copy instanceof Refusal) continue;
    if (goesOnFrom(copy, table)) return "known";
    if (goesOnFrom(table, copy) && !isSameKey(onTable, row.key)) shorter = row.key;
  }
  await put(shorter ?? [header.id, 1 + Math.max(...rows.map(({ key }) => Number(key[1]) || 0))]);
  return shorter ? "longer" : "beside";
}

/** The time of the start is left aside, as other programs may spell it differently. */
function goesOnFrom(game: Table, start: Table): boolean {
  const { setup } = start.header;
  const isSameSetup = JSON.stringify(recast(game.header, setup.players).setup) === JSON.stringify(setup);
  return isSameSetup && startsWith(game.moves, start.moves);
}
