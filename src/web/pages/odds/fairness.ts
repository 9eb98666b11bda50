/** Whether six counts of faces are unusual for a fair die, by Pearson's chi-squared test. */

import { FACES, sum } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/odds-page.ts";
import { percent } from "../../../i18n/formats.ts";

/** The test is sound once five of each face are expected. */
const ENOUGH_DICE = 5 * FACES.length;
const UNUSUAL = 0.05;
const VERY_UNUSUAL = 0.001;

/** Half of the five degrees of freedom, and the gamma function at one more than that. */
const SHAPE = 2.5;
const GAMMA = (15 / 8) * Math.sqrt(Math.PI);
/** Past this the chance is below 10^-10, and rounding would swamp it. */
const LARGEST_SCORE = 60;

/** The chance that a fair die gives counts at least this uneven. */
export function chanceOfUnevenness(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  const score = sum(counts.map((seen) => (seen - expected) ** 2 / expected));
  // The series of the incomplete gamma function.
  const x = Math.min(score, LARGEST_SCORE) / 2;
  let moreEven = 0;
  for (let n = 1, term = (x ** SHAPE * Math.exp(-x)) / GAMMA; moreEven + term > moreEven; n++) {
    moreEven += term;
    term *= x / (SHAPE + n);
  }
  return 1 - moreEven;
}

export function fairness(counts: readonly number[]): { verdict: string; reason: string } {
  const thrown = sum(counts);
  if (thrown < ENOUGH_DICE)
    return { verdict: say.tooEarly(), reason: say.throwMore({ thrown, more: ENOUGH_DICE - thrown }) };
  const chance = chanceOfUnevenness(counts);
  if (chance >= UNUSUAL) {
    const reason = chance > 0.99 ? say.nearlyAlways() : say.often({ chance: percent(chance) });
    return { verdict: say.usual(), reason };
  }
  return chance >= VERY_UNUSUAL
    ? { verdict: say.unusual(), reason: say.seldom({ times: Number((1 / chance).toPrecision(1)) }) }
    : { verdict: say.veryUnusual(), reason: say.hardlyEver({ times: 1 / VERY_UNUSUAL }) };
}
