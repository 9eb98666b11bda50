import { explain, Refusal } from "../../core/refusal.ts";

/** What to show beside a field or a button, if its text or its press was refused. */
export function problemOf(outcome: unknown): string | undefined {
  return outcome instanceof Refusal ? explain(outcome) : undefined;
}
