/** Keeps the online matches that this browser has played. */

import type { Seat } from "../../../core/types.ts";
import type { Played } from "../../../online/protocol.ts";
import { seenOf } from "../../../online/table/catch-up.ts";
import { parseSave } from "../../../table/parse-save.ts";
import { replay } from "../../../table/replay.ts";
import type { Save } from "../../../table/save.ts";
import { notify } from "../../shell/notices.tsx";
import { downloadSave, notSaved } from "../../shell/storage-notices.ts";
import { askToPersist, troubleOf, write } from "../../storage/database.ts";
import { isDeleted } from "../../storage/deleted-games.ts";
import { mergeGames } from "../../storage/merge.ts";
import { tellOtherTabs } from "../../storage/tabs.ts";
import type { RemoteTable } from "../../table/remote/remote-table.ts";

/** Puts each match that ends into a player's history, until the function that it gives is called. */
export function keepFinishedGames(remote: RemoteTable): () => void {
  let kept: string | undefined;
  const keep = (): void => {
    const { table } = remote;
    const seat = remote.status.value?.seat ?? null;
    const step = remote.latest.value;
    // While reconnecting, `seat` may still be that of an earlier match.
    if (remote.socket.state.value.is !== "connected") return;
    if (!table || seat === null || step?.view.phase !== "over") return;
    // After a backup is restored, one match can end twice, and differently.
    const ending = JSON.stringify(seenOf(table));
    if (ending === kept) return;
    kept = ending;
    keepOnlineGame({ ...table.save(), ...step.header } as Save, seat);
  };
  const keepEarlier = async (matches: Played[]): Promise<void> => {
    for (const { save, seat, endedBy } of matches) await keepOnlineGame(save, seat, Date.parse(endedBy));
  };
  const stops = [
    remote.latest.watch(keep),
    remote.status.watch(keep),
    remote.socket.state.watch(keep),
    remote.played.watch(keepEarlier),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Puts an online game into History, once however often it is called. If storage fails, the player is told. */
async function keepOnlineGame(save: Save, seat: Seat, playedAt = Date.now()): Promise<void> {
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
