import { type Save, writeHistory, writeSave } from "../../table/save.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.tsx";
import { troubleOf } from "./database.ts";

export function downloadSave(save: Save): void {
  download(
    `sixfold-${save.game}-${save.startedAt.slice(0, 10)}-${save.id.slice(0, 6)}.json`,
    writeSave(save),
  );
}

/** Tells the player that storage failed with `error`. The download is of the games as they stand by then. */
export function offerDownload(topic: string, error: unknown, latest: () => Save[]): void {
  const run = (): void => {
    const saves = latest();
    if (saves.length > 1) download("sixfold-unsaved.json", writeHistory(saves));
    else saves.forEach(downloadSave);
  };
  notify(topic, {
    text: `This game is not being saved: the browser's storage is ${troubleOf(error)}.`,
    actions: [{ label: "Download", run }],
  });
}
