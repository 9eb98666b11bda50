import { Refusal } from "../../rules/refusal.ts";
import { parseSave } from "../../table/read-save.ts";
import { replay } from "../../table/replay.ts";
import type { Save } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import type { GameRow } from "./database.ts";

/** What was stored is trusted no more than a file: it opens whole, or is refused by cause. */
export function openStored(
  row: GameRow | undefined,
  moves: Save["moves"],
  onMove?: (table: Table) => void,
): Table {
  if (!row) throw new Refusal("bad-save", "The save is damaged: its setup is missing.");
  const save = parseSave({ ...row.header, moves });
  if (moves.length !== row.moveCount)
    throw new Refusal("bad-save", "The save is cut off: moves are missing.");
  return replay(save, onMove);
}
