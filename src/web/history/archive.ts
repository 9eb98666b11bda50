import type { Seat } from "../../rules/words.ts";
import { parseSave } from "../../table/read-save.ts";
import { replay } from "../../table/replay.ts";
import type { Save } from "../../table/save.ts";
import { write } from "../storage/database.ts";
import { offerDownload } from "../storage/export.ts";
import { tellOtherTabs } from "../storage/tabs.ts";
import { mergeGame } from "./merge.ts";

/** Puts an online game into History, once however often it is called. If storage fails, the player is told. */
export async function keepOnlineGame(save: Save, ownSeat: Seat): Promise<void> {
  const table = replay(parseSave(save));
  try {
    await write((tx) => mergeGame(tx, table, { playedAt: Date.now(), seat: ownSeat }));
    tellOtherTabs();
  } catch (error) {
    offerDownload("online-storage", error, () => [table.save()]);
  }
}
