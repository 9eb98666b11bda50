/** Tells the player what storage reports. */

import { explain, Refusal } from "../../core/refusal.ts";
import * as say from "../../messages/compiled/shell.ts";
import { type Save, writeHistory } from "../../table/save.ts";
import { downloadSave } from "../links/downloads.ts";
import type { Trouble } from "../storage/connection.ts";
import { damage, gamesAtRisk, savingTrouble, unsaved } from "../storage/memory.ts";
import { download } from "../ui/download.ts";
import { type Notice, notify } from "./notices.tsx";

export function notSaved(trouble: Trouble, run: () => void): Notice {
  return { text: say.notSaved({ trouble }), actions: [{ label: say.download(), run }] };
}

export function showStorageNotices(): void {
  savingTrouble.watch((trouble) => notify("storage", trouble && notSaved(trouble, downloadGamesAtRisk)));
  damage.watch((error) => {
    const cause = error instanceof Refusal ? explain(error) : say.unreadable();
    notify("damage", { text: say.damaged({ cause }) });
  });
  addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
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
