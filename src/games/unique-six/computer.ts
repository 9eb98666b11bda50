/** How the computer chooses under press on. */
import type { Level } from "../../core/types.ts";
import { advice, ENOUGH_FACES } from "./odds.ts";
import type { UniqueSixMove, UniqueSixView } from "./types.ts";

/** A beginner risks nothing once they hold this many faces. */
const TIMID_FACES = 2;

/** Gives nothing where there is nothing to choose. */
export function choose(view: UniqueSixView, level: Level): UniqueSixMove | undefined {
  if (!view.allowed.includes("stop")) return undefined;
  return level === "easy" ? byRuleOfThumb(view, TIMID_FACES) : (advice(view)[0]?.move ?? byRuleOfThumb(view));
}

/** Presses on until the player holds `enough` faces. */
export function byRuleOfThumb(
  { players, turn, allowed }: UniqueSixView,
  enough = ENOUGH_FACES,
): UniqueSixMove {
  const hasEnough = (players[turn]?.faces.length ?? 0) >= enough;
  return { type: hasEnough && allowed.includes("stop") ? "stop" : "throw", seat: turn };
}
