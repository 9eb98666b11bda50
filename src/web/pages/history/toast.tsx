import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as say from "../../../i18n/compiled/history.ts";
import type { Outcome } from "./use-history.ts";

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
