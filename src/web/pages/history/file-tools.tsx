import type { VNode } from "preact";
import * as say from "../../../i18n/compiled/history.ts";
import { FilePicker } from "../../ui/file-picker.tsx";
import { useHasBelongings } from "./belongings.ts";
import { downloadCsv } from "./csv.ts";
import { deleteAllAfterAsking } from "./deleting.tsx";
import { exportAll, importFiles } from "./transfer.ts";
import type { Run } from "./use-history.ts";

interface Props {
  run: Run;
  hasGames: boolean;
  /** Records that cannot be opened count too. */
  hasEntries: boolean;
}

/** Import by picker, or by a drop anywhere on the page, and export or deletion of all games. */
export function FileTools({ run, hasGames, hasEntries }: Props): VNode {
  const hasBelongings = useHasBelongings();
  const take = (files: File[]): unknown =>
    run(() => importFiles(files), { waiting: say.importing, changes: true });

  return (
    <section class="backup" aria-label={say.backup()} tabIndex={-1}>
      {hasGames && <h2>{say.backup()}</h2>}
      <FilePicker label={say.importFiles()} dropLabel={say.dropHere()} take={take} />
      {(hasGames || hasBelongings) && (
        <button type="button" class="button" onClick={() => run(exportAll, { waiting: say.exporting })}>
          {say.exportAll()}
        </button>
      )}
      {hasGames && (
        <button type="button" class="button" onClick={() => run(downloadCsv, { waiting: say.exporting })}>
          {say.downloadCsv()}
        </button>
      )}
      {(hasEntries || hasBelongings) && (
        <button type="button" class="button" onClick={() => run(deleteAllAfterAsking, { changes: true })}>
          {say.deleteAll()}
        </button>
      )}
      <small>{say.backupAdvice()}</small>
    </section>
  );
}
