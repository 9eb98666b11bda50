/** Tells the player what storage reports. */

import { explain, Refusal } from "../../core/refusal.ts";
import { storageFails } from "../../i18n/compiled/archive-refusals.ts";
import * as say from "../../i18n/compiled/notices.ts";
import { dayAt, joined } from "../../i18n/formats.ts";
import { textOf } from "../../i18n/message.ts";
import type { Save } from "../../table/save.ts";
import { writeHistory, writeSave } from "../../table/write-save.ts";
import type { Trouble } from "../storage/database.ts";
import { damage, gamesAtRisk, readingTrouble, savingTrouble } from "../storage/slots.ts";
import { download } from "../ui/download.ts";
import { type Notice, notify } from "./notices.tsx";

export function notSaved(trouble: Trouble, run: () => void): Notice {
  return { text: say.notSaved({ trouble }), actions: [{ label: say.download(), run }] };
}

export function showStorageNotices(): void {
  tellTrouble();
  readingTrouble.watch(tellTrouble);
  savingTrouble.watch(tellTrouble);
  damage.watch(tellDamage);
}

/** Both troubles have one cause, and a game at risk matters more. */
function tellTrouble(): void {
  const [saving, reading] = [savingTrouble.value, readingTrouble.value];
  if (saving) notify("storage", () => notSaved(saving, downloadGamesAtRisk));
  else notify("storage", reading && (() => notRead(reading)));
}

function notRead(trouble: Trouble): Notice {
  return { text: joined(say.notRead(), textOf(storageFails({ trouble }))) };
}

function tellDamage(error: unknown): void {
  notify("damage", () => ({
    text: say.damaged({ cause: error instanceof Refusal ? explain(error) : say.unreadable() }),
  }));
}

function downloadGamesAtRisk(): void {
  const saves = gamesAtRisk().map(({ header, moves }): Save => ({ ...header, moves }));
  if (saves.length > 1)
    download(
      "sixfold-unsaved.json",
      writeHistory(
        saves,
        saves.map(() => ({ playedAt: Date.now() })),
      ),
    );
  else saves.forEach(downloadSave);
}

export function downloadSave(save: Save): void {
  download(
    `sixfold-${save.game}-${dayAt(new Date(save.startedAt))}-${save.id.slice(0, 6)}.json`,
    writeSave(save),
  );
}
