/** Runs History's slow jobs, such as an import, and shows how each went. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { explain, Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/archive-refusals.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { joined } from "../../../i18n/formats.ts";
import { troubleOf } from "../../storage/database.ts";
import { storageChanged, tellOtherTabs } from "../../storage/tabs.ts";
import { announcement } from "../../ui/announcer.tsx";

/** What a job has done, perhaps with a consequence that the player would not expect. */
export interface Report {
  text(): string;
  note?(): string;
}

/** How the last job went. */
export interface Outcome extends Report {
  kind: "waiting" | "done" | "failed";
}

/** Runs a job, and tells the player its sentence or why it failed. `changes` says that it may change the list. */
export type Run = (
  job: () => Promise<Report | undefined>,
  options?: { waiting?(): string; changes?: true },
) => void;

export function useJobs(): [outcome: Outcome | null, run: Run, dismiss: () => void] {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const show = (report: Report | undefined, kind: Outcome["kind"]): void => {
    setOutcome(report ? { ...report, kind } : null);
    // A failure is shown with role="alert", which screen readers announce by themselves.
    announcement.set(kind === "failed" ? "" : joined(report?.text(), report?.note?.()));
  };
  const run: Run = async (job, { waiting, changes } = {}) => {
    show(waiting && { text: waiting }, "waiting");
    try {
      show(await job(), "done");
    } catch (error) {
      show({ text: () => causeOf(error) }, "failed");
    }
    if (!changes) return;
    storageChanged.set({});
    tellOtherTabs();
  };
  return [outcome, run, () => setOutcome(null)];
}

export function causeOf(error: unknown): string {
  return explain(
    error instanceof Refusal ? error : { reasons: [why.storageFails({ trouble: troubleOf(error) })] },
  );
}

const READING_MS = 6000;

/** How a job went. Good news goes by itself, and a failure stays until it is dismissed. */
export function Toast({ outcome, dismiss }: { outcome: Outcome; dismiss(): void }): VNode {
  const { kind, text, note } = outcome;
  useEffect(() => {
    if (kind !== "done") return undefined;
    const timer = setTimeout(dismiss, note ? 1.5 * READING_MS : READING_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <div class={kind === "failed" ? "toast problem" : "toast"}>
      <div>
        <p class="outcome" role={kind === "failed" ? "alert" : undefined}>
          {text()}
        </p>
        {note && <small>{note()}</small>}
      </div>
      {kind !== "waiting" && (
        <button type="button" class="tool" aria-label={say.dismiss()} onClick={dismiss}>
          ✕
        </button>
      )}
    </div>
  );
}
