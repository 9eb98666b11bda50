import type { Seat } from "../../../core/types.ts";
import { parseSave } from "../../../table/parse-save.ts";
import { replay } from "../../../table/replay.ts";
import type { Save } from "../../../table/save.ts";
import { notify } from "../../shell/notices.tsx";
import { downloadSave, notSaved } from "../../shell/storage-notices.ts";
import { askToPersist, troubleOf, write } from "../../storage/database.ts";
import { isDeleted } from "../../storage/deleted-games.ts";
import { mergeGames } from "../../storage/merge.ts";
import { tellOtherTabs } from "../../storage/tabs.ts";

/** Puts an online game into History, once however often it is called. If storage fails, the player is told. */
export async function keepOnlineGame(save: Save, seat: Seat, playedAt = Date.now()): Promise<void> {
  if (isDeleted(save.id)) return;
  const table = replay(parseSave(save));
  try {
    await write((tx) => mergeGames(tx, [{ table, note: { playedAt, seat } }]));
    tellOtherTabs();
    askToPersist();
  } catch (error) {
    notify("online-storage", () => notSaved(troubleOf(error), () => downloadSave(table.save())));
  }
}
