import { useLayoutEffect, useState } from "preact/hooks";
import { explain, Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/archive-refusals.ts";
import { joined } from "../../../i18n/formats.ts";
import { type Listing, listings } from "../../storage/archive/list.ts";
import { troubleOf } from "../../storage/connection.ts";
import { storageChanged, tellOtherTabs } from "../../storage/tabs.ts";
import { announcement } from "../../ui/announcer.tsx";

/** The list, kept up to date. Null until it is first known. */
export function useListing(): Listing | null {
  const [listing, setListing] = useState<Listing | null>(null);
  useLayoutEffect(() => {
    let [isReading, isStale, isGone] = [false, false, false];
    // However fast another tab plays, one reading runs at a time.
    const refresh = async (): Promise<void> => {
      isStale = true;
      if (isReading) return;
      isReading = true;
      while (isStale) {
        isStale = false;
        for await (const next of listings()) {
          if (isGone) return;
          setListing(next);
        }
      }
      isReading = false;
    };
    refresh();
    const stop = storageChanged.watch(refresh);
    return () => {
      isGone = true;
      stop();
    };
  }, []);
  return listing;
}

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
    // A failure is an alert, and so is heard already.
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
