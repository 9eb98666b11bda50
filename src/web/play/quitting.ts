import { grouped } from "../../rules/text.ts";
import { ask } from "../ui/dialog.tsx";
import type { Step } from "./table-link.ts";

/** Whether replacing this table would cut a match or a game short. */
export function isUnderWay({ n, view }: Step): boolean {
  return n > 0 && view.phase !== "over";
}

/** Between two games of a match, nothing is at stake. */
export function isInMidGame(step: Step): boolean {
  return isUnderWay(step) && step.view.phase !== "betting";
}

export function askToQuit(step: Step, heading: string, yes: string): Promise<boolean> {
  return ask(heading, costOfQuitting(step), yes);
}

function costOfQuitting({ view, header }: Step): string {
  const isFree = header.setup.mode === "shared";
  if (view.game === "unique-six") {
    return isFree ? "The game under way will not count." : "You will lose the race under way.";
  }
  if (view.phase === "betting") return "The match under way ends as it stands.";
  return isFree
    ? "The match ends. The game under way is void, and no money moves."
    : `The match ends, and you lose this game's bet of ${grouped(view.bet)}.`;
}
