import { dayAt } from "../../messages/formats.ts";
import type { Save } from "../../table/save.ts";
import { writeSave } from "../../table/write-save.ts";
import { download } from "../ui/download.ts";

export function downloadSave(save: Save): void {
  download(
    `sixfold-${save.game}-${dayAt(new Date(save.startedAt))}-${save.id.slice(0, 6)}.json`,
    writeSave(save),
  );
}
