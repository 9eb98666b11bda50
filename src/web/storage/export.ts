import { type Header, type Save, writeSave } from "../../table/save.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.tsx";
import { troubleOf } from "./database.ts";

export function downloadSave(save: Save): void {
  download(
    `sixfold-${save.game}-${save.startedAt.slice(0, 10)}-${save.id.slice(0, 6)}.json`,
    writeSave(save),
  );
}

/** Tells the player that storage failed with `error`. The download is of the game as it stands by then. */
export function offerDownload(
  topic: string,
  error: unknown,
  latest: () => { header: Header; moves: Save["moves"] } | null | undefined,
): void {
  const run = (): void => {
    const game = latest();
    if (game) downloadSave({ ...game.header, moves: game.moves });
  };
  notify(topic, {
    text: `This game is not being saved: the browser's storage is ${troubleOf(error)}.`,
    actions: [{ label: "Download", run }],
  });
}
