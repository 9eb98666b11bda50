import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "../../../messages/compiled/history.ts";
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
  const picker = useRef<HTMLInputElement>(null);
  const take = (chosen: FileList | null | undefined): void => {
    const files = [...(chosen ?? [])];
    if (files.length > 0) run(() => importFiles(files), { waiting: say.importing, changes: true });
  };
  const isHovering = useDrop(take);

  return (
    <section class="backup" aria-label={say.backup()} tabIndex={-1}>
      {hasGames && <h2>{say.backup()}</h2>}
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {say.importFiles()}
      </button>
      {hasGames && (
        <button type="button" class="button" onClick={() => run(exportAll, { waiting: say.exporting })}>
          {say.exportAll()}
        </button>
      )}
      {hasEntries && (
        <button type="button" class="button" onClick={() => run(deleteAllAfterAsking, { changes: true })}>
          {say.deleteAll()}
        </button>
      )}
      <small>{say.backupAdvice()}</small>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // The same file can then be chosen again.
          currentTarget.value = "";
        }}
      />
      {isHovering && <p class="drop-here">{say.dropHere()}</p>}
    </section>
  );
}

/** Tells whether files are being held over the page. */
function useDrop(take: (files: FileList | undefined) => void): boolean {
  // Every element that the pointer crosses is entered and left.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act?: (event: DragEvent) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act?.(event);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragenter", () => setDepth((entered) => entered + 1));
    on("dragleave", () => setDepth((entered) => Math.max(0, entered - 1)));
    on("dragover");
    on("drop", ({ dataTransfer }) => {
      setDepth(0);
      take(dataTransfer?.files);
    });
    return () => listening.abort();
  }, []);
  return depth > 0;
}
