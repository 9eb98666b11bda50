/** Tells the player what storage reports. */
import { Refusal } from "../../core/refusal.ts";
import { type Save, writeHistory } from "../../table/save.ts";
import { downloadSave } from "../links/downloads.ts";
import type { Trouble } from "../storage/connection.ts";
import { damage, gamesAtRisk, savingTrouble, unsaved } from "../storage/memory.ts";
import { download } from "../ui/download.ts";
import { type Notice, notify } from "./notices.tsx";

const NOT_SAVED: Record<Trouble, string> = {
  blocked: "This game is not being saved: the browser's storage is blocked.",
  full: "This game is not being saved: the browser's storage is full.",
  newer: "This game is not being saved: the browser's storage is from a newer Sixfold.",
  silent: "This game is not being saved: the browser's storage does not answer.",
};

export function notSaved(trouble: Trouble, run: () => void): Notice {
  return { text: NOT_SAVED[trouble], actions: [{ label: "Download", run }] };
}

export function showStorageNotices(): void {
  savingTrouble.watch((trouble) => notify("storage", trouble && notSaved(trouble, downloadGamesAtRisk)));
  damage.watch((error) => {
    const cause = error instanceof Refusal ? error.message : "The browser cannot read it.";
    notify("damage", { text: `Your last game cannot be opened, and is kept in History. ${cause}` });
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
