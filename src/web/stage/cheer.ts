import type { Step } from "../links/table-link.ts";
import { notify } from "../shell/notices.tsx";
import { finale } from "./stage.tsx";

/** Celebrates a new best at the table that ended with `step`, unless the players have moved on. */
export function cheer(step: Step, write: () => string): void {
  if (finale.value !== step) return;
  notify("cheer", () => ({ text: write(), kind: "cheer" }));
  const stop = finale.watch((next) => {
    if (next === step) return;
    stop();
    notify("cheer", null);
  });
}
