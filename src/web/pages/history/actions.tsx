/** History's Continue, Delete and Delete all. Each asks before a game is lost. */

import { definitionOf } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { joined } from "../../../i18n/formats.ts";
import { slotOf } from "../../../table/table.ts";
import { linkTo } from "../../platform/route.ts";
import { ownBoard } from "../../storage/board.ts";
import {
  deleteGame,
  type GameKey,
  isSameKey,
  keyIn,
  putSlot,
  read,
  type Slot,
  type Writing,
  write,
} from "../../storage/database.ts";
import { noteDeleted } from "../../storage/deleted-games.ts";
import { type Entry, type GameEntry, isGame } from "../../storage/entries.ts";
import { allEntries, openGame } from "../../storage/listing.ts";
import { forgetGames } from "../../storage/slots.ts";
import { LocalTable } from "../../table/local-table.ts";
import { replaceTable } from "../../table/replacing.ts";
import { ask, askWhich } from "../../ui/dialog.tsx";
import { exportListed, forgetBelongings, hasAny, ownBelongings } from "./backup.ts";
import { detailsOf } from "./details.ts";
import type { Report } from "./jobs.tsx";

/** An online game needs its server. */
export function canContinue({ header, summary }: GameEntry): boolean {
  return !summary.over && header.setup.mode !== "online";
}

export async function continueGame({ key, header, isUnsaved }: GameEntry): Promise<undefined> {
  const slot = (await classSlotWith(key).catch(() => undefined)) ?? slotOf(header);
  const sitting = isUnsaved ? key : await read((tx) => keyIn(tx, slot));
  if (!isSameKey(sitting, key)) {
    await openGame(key);
    // Changing to another copy of the same game does not count as quitting.
    if (sitting?.[0] !== header.id) {
      const table = new LocalTable(definitionOf(header.game), slot);
      await table.catchUp();
      if (!(await replaceTable(table, say.continueInstead(), null))) return;
    }
    await write((tx) => putSlot(tx, slot, key));
  }
  location.hash = linkTo(slot, slot === slotOf(header) ? header.setup.seed : undefined);
}

/** A pupil's game goes on at their class's route, and not at its own. */
function classSlotWith(key: GameKey): Promise<Slot | undefined> {
  return read(async (tx) => {
    for (const slot of (await tx.objectStore("slots").getAllKeys()) as Slot[]) {
      if (slot.startsWith("class/") && isSameKey(await keyIn(tx, slot), key)) return slot;
    }
    return undefined;
  });
}

export async function deleteAfterAsking(entry: Entry): Promise<Report | undefined> {
  const gone = isGame(entry) ? detailsOf(entry.header).gone(entry) : say.recordGone();
  const cost = isUnderWay(entry) ? joined(gone, say.deletingEnds()) : gone;
  if (!(await ask(say.askToDelete(), cost, say.deleteOne(), say.keepIt()))) return undefined;
  await erase([entry], (tx) => deleteGame(tx, entry.key), entry.key);
  return { text: say.deleted };
}

/**
 * After an export, the question comes again: only the player can tell that the file has arrived.
 * It also comes again if another tab has stored something meanwhile.
 */
export async function deleteAllAfterAsking(): Promise<Report | undefined> {
  let entries = await allEntries();
  let belongings = ownBelongings();
  let exported: Report | undefined;
  for (;;) {
    const text = (
      <p>
        {joined(
          entries.length > 0 && say.allGone({ games: entries.length }),
          entries.some(isUnderWay) && say.anyWillEnd(),
          belongings.daily && say.dailyGone(),
          (belongings.board || ownBoard.hasDamagedCopy) && say.boardGone(),
        )}{" "}
        <strong>{exported?.text()}</strong>
      </p>
    );
    const answer = await askWhich(say.askToDeleteAll(), text, say.keepThem(), {
      export: !exported && (entries.some(isGame) || hasAny(belongings)) && say.exportFirst(),
      delete: say.deleteAll(),
    });
    if (answer === "") return exported;
    const told = stateOf(entries, belongings);
    entries = await allEntries();
    belongings = ownBelongings();
    if (answer === "delete" && stateOf(entries, belongings) === told) break;
    exported = answer === "export" ? await exportListed({ entries }, belongings) : undefined;
  }
  await erase(entries, (tx) =>
    Promise.all([tx.objectStore("games").clear(), tx.objectStore("moves").clear()]),
  );
  forgetBelongings();
  return { text: say.allDeleted };
}

function stateOf(entries: Entry[], belongings: object): string {
  return JSON.stringify([entries.map((entry) => [entry.key, isGame(entry) && entry.summary]), belongings]);
}

/** With no key, every game goes. */
async function erase(entries: Entry[], job: (tx: Writing) => Promise<unknown>, key?: GameKey): Promise<void> {
  const games = entries.filter(isGame);
  // A game that is only in memory is dropped first, as the write may fail.
  if (games.some(({ isUnsaved }) => isUnsaved)) forgetGames(key);
  await write(job);
  forgetGames(key);
  noteDeleted(games.filter(({ header }) => header.setup.mode === "online").map(({ header }) => header.id));
  // A write of its own, which may fail: full storage allows only deleting. A slot with no game counts as empty.
  await write(async (tx) => {
    const slots = tx.objectStore("slots");
    for (const slot of await slots.getAllKeys())
      if (!key || isSameKey(await slots.get(slot), key)) await slots.put(null, slot);
  }).catch(() => {});
}

function isUnderWay(entry: Entry): boolean {
  return isGame(entry) && !!entry.isOnTable && !entry.summary.over;
}
