/** Bringing a game back to its table. */

import { definitionOf } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { ownSlotOf, slotOf } from "../../../table/table.ts";
import { linkTo } from "../../platform/route.ts";
import type { GameEntry } from "../../storage/archive/entry.ts";
import { openGame } from "../../storage/archive/list.ts";
import { type GameKey, isSameKey, keyIn, read, type Slot, write } from "../../storage/database.ts";
import { putSlot } from "../../storage/slots.ts";
import { LocalTable } from "../../table/local-table.ts";
import { replaceTable } from "../../table/replacing.ts";

/** An online game needs its server. */
export function canContinue({ header, summary }: GameEntry): boolean {
  return !summary.over && header.setup.mode !== "online";
}

export async function continueGame({ key, header, isUnsaved }: GameEntry): Promise<undefined> {
  const slot = (await slotWith(key).catch(() => undefined)) ?? ownSlotOf(header);
  const sitting = isUnsaved ? key : await read((tx) => keyIn(tx, slot));
  if (!isSameKey(sitting, key)) {
    await openGame(key);
    // Going on with another copy of the game under way is not quitting it.
    if (sitting?.[0] !== header.id) {
      const table = new LocalTable(definitionOf(header.game), slot);
      await table.catchUp();
      if (!(await replaceTable(table, say.continueInstead(), null))) return;
    }
    await write((tx) => putSlot(tx, slot, key));
  }
  location.hash = linkTo(slot, slot === slotOf(header) ? header.setup.seed : undefined);
}

/** Where a game is under way. A pupil's is at their class's route, and not at its own. */
function slotWith(key: GameKey): Promise<Slot | undefined> {
  return read(async (tx) => {
    for (const slot of (await tx.objectStore("slots").getAllKeys()) as Slot[]) {
      if (isSameKey(await keyIn(tx, slot), key)) return slot;
    }
    return undefined;
  });
}
