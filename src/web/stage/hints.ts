import type { Play } from "./stage.tsx";

/** Hints are for one person against the computer, where there is something to choose and nothing to compare. */
export function offersHints({ header: { setup }, link, fittings }: Play): boolean {
  return setup.mode === "computer" && !!setup.houseRules && !!link.amend && !fittings.challenge;
}
