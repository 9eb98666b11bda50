import { grouped } from "../core/text.ts";
import { isQuittingFree, type Mode } from "../core/words.ts";
import type { View } from "./table.ts";

/** Whether a game has been begun and not settled. */
export function isInMidGame(view: View): boolean {
  if (view.phase === "over") return false;
  return view.game === "dice-roller" ? view.phase !== "betting" : view.totalRolls > 0;
}

/** Whether anything has been thrown in a match or a game that goes on. Quitting then asks first. */
export function hasPlayToLose(view: View): boolean {
  return isInMidGame(view) || (view.game === "dice-roller" && view.phase !== "over" && view.gamesSettled > 0);
}

/** What a player should know before quitting. */
export function costOfQuitting(view: View, mode: Mode): string {
  const isFree = isQuittingFree(mode);
  if (view.game === "unique-six")
    return isFree ? "The game under way will be void." : "You will lose the race under way.";
  if (!isInMidGame(view)) return "The match under way ends as it stands.";
  return isFree
    ? "The match ends. The game under way is void, and no money moves."
    : `The match ends, and you lose this game's bet of ${grouped(view.bet)}.`;
}
