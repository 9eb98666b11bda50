import { Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/archive-refusals.ts";
import { parseSave } from "../../table/parse-save.ts";
import { replay } from "../../table/replay.ts";
import type { Save } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import { type GameKey, type GameRow, getMoves, read, write } from "./database.ts";

/** A game as it is stored, not yet checked. */
export function fetchGame(key: GameKey): Promise<[GameRow | undefined, Save["moves"]]> {
  return read((tx) => Promise.all([tx.objectStore("games").get(key), getMoves(tx, key)]));
}

/** What was stored is trusted no more than a file: it opens whole, or is refused by cause. */
export function checkStored(row: GameRow | undefined, moves: Save["moves"]): Table {
  if (!row && moves.length === 0) throw new Refusal("stale", why.noSuchGame());
  if (!row?.header) throw new Refusal("bad-save", why.setupMissing());
  const save = parseSave({ ...row.header, moves });
  if (moves.length !== row.moveCount) throw new Refusal("bad-save", why.movesMissing());
  return replay(save);
}

/** Opens a game. If it is refused, History is made to look at it afresh, and so lists the cause. */
export async function openStored(key: GameKey): Promise<Table> {
  const [row, moves] = await fetchGame(key);
  try {
    return checkStored(row, moves);
  } catch (error) {
    if (row?.summary) await dropSummary(key).catch(() => {});
    throw error;
  }
}

function dropSummary(key: GameKey): Promise<void> {
  return write(async (tx) => {
    const row = await tx.objectStore("games").get(key);
    if (!row) return;
    delete row.summary;
    await tx.objectStore("games").put(row);
  });
}
