import { stepFor } from "../../../simulation/tally.ts";

/** The whole numbers that an axis from 0 to `top` shows: round ones, and `top` itself. */
export function marksUpTo(top: number, mostSteps = 5): number[] {
  const step = stepFor(top, mostSteps);
  // A round number within half a step of the top would crowd it.
  const round = Array.from({ length: Math.max(1, Math.round(top / step)) }, (_, index) => index * step);
  return [...round, top];
}
