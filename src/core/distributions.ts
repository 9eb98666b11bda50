/** Exact distributions. In each list, the index is the outcome. */
import { FACES, sum } from "./types.ts";

const SIDES = FACES.length;

/** The chance of each total of this many dice, by convolution: one die at a time. */
export function totalsOf(dice: number): number[] {
  let chances = [1];
  for (let thrown = 1; thrown <= dice; thrown++) {
    const next = new Array<number>(thrown * SIDES + 1).fill(0);
    // A total comes from the six below it, so a window slides along them. The upper half mirrors the
    // lower, which also spares the window from taking large chances away to leave tiny ones.
    let window = 0;
    for (let low = thrown, high = thrown * SIDES; low <= high; low++, high--) {
      window += (chances[low - 1] ?? 0) - (chances[low - 1 - SIDES] ?? 0);
      next[low] = next[high] = window / SIDES;
    }
    chances = next;
  }
  return chances;
}

/** The mean outcome of a list of chances, or of counts. */
export function meanOf(weights: readonly number[]): number {
  return sum(weights.map((weight, outcome) => weight * outcome)) / sum(weights);
}
