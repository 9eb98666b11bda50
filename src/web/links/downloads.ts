import type { Save } from "../../table/save.ts";
import { writeSave } from "../../table/write-save.ts";
import { download } from "../ui/download.ts";

export function downloadSave(save: Save): void {
  download(
    `sixfold-${save.game}-${save.startedAt.slice(0, 10)}-${save.id.slice(0, 6)}.json`,
    writeSave(save),
  );
}
