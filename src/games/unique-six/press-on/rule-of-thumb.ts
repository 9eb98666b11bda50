import type { UniqueSixMove, UniqueSixView } from "../words.ts";

/** To press on to this many faces in all, and then take one a turn, needs the fewest turns. */
export const ENOUGH_FACES = 4;

export function byRuleOfThumb({ players, turn, allowed }: UniqueSixView): UniqueSixMove {
  const hasEnough = (players[turn]?.faces.length ?? 0) >= ENOUGH_FACES;
  return { type: hasEnough && allowed.includes("stop") ? "stop" : "throw", seat: turn };
}
