/** Deleting a game, and bringing one back to its table. Both ask before a game under way ends. */

import { LocalTable } from "../play/local-table.ts";
import { replaceTable } from "../play/replacing.ts";
import { linkTo } from "../route.ts";
import { deleteGame, isSameKey, read, slotOf, write } from "../storage/database.ts";
import { forgetGame } from "../storage/keeper.ts";
import { ask } from "../ui/dialog.tsx";
import { type Entry, type GameEntry, isGame } from "./entry.ts";
import { openGame } from "./list.ts";
import { titleOf } from "./wording.ts";

export async function deleteAfterAsking(entry: Entry): Promise<string> {
  const isUnderWay = isGame(entry) && entry.isOnTable && !entry.summary.over;
  const what = isGame(entry) ? titleOf(entry) : "This record";
  const cost = `${what} will be gone for good.${isUnderWay ? " It is under way, and deleting ends it." : ""}`;
  if (!(await ask("Delete this game?", cost, "Delete", "Keep it"))) return "";

  const { key } = entry;
  // With storage blocked, a game in memory can still be let go.
  if (isGame(entry) && entry.isUnsaved) forgetGame(key);
  await write((tx) => deleteGame(tx, key));
  forgetGame(key);
  // Full storage allows deleting and nothing else. A slot that leads to no game counts as empty anyway.
  await write(async (tx) => {
    for await (const slot of tx.objectStore("slots")) if (isSameKey(slot.value, key)) await slot.update(null);
  }).catch(() => {});
  return "The game is deleted.";
}

/** An online game needs its server. */
export function canContinue({ header, summary }: GameEntry): boolean {
  return !summary.over && header.setup.mode !== "online";
}

export async function continueGame({ key, header, isUnsaved }: GameEntry): Promise<string> {
  const slot = slotOf(header);
  const isOnTable = isUnsaved || isSameKey(await read((tx) => tx.objectStore("slots").get(slot)), key);
  if (!isOnTable) {
    await openGame(key);
    const table = new LocalTable(slot);
    await table.catchUp();
    if (!(await replaceTable(table, "Continue this game instead?", null))) return "";
    await write((tx) => tx.objectStore("slots").put(key, slot));
  }
  location.hash = linkTo(slot, header.setup.seed);
  return "";
}
