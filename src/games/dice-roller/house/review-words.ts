/** A review in words. It needs no solver, so a page can tell what a worker has found. */
import * as say from "../../../messages/compiled/review.ts";
import { listed, signed } from "../../../messages/formats.ts";
import { percent, roughly } from "../../../messages/percent.ts";
import type { Pair } from "../words.ts";
import type { Mistake, Review } from "./review.ts";

const OF_STAKE = {
  double: say.double,
  throw: say.wait,
  take: say.take,
  drop: say.drop,
  "play-on": say.playOn,
};

/** The gain's parts in whole numbers. Only one is rounded, and alike for both seats, so that they still add up. */
export function partsOf({ gain, choices }: Review): { luck: number; choices: number } {
  const whole = Math.sign(choices) * Math.round(Math.abs(choices));
  return { luck: gain - whole, choices: whole };
}

/** The split and the count, a sentence each. */
export function summaryOf(review: Review): Pair<string> {
  const { name, gain, made, best } = review;
  const { luck, choices } = partsOf(review);
  return [
    say.split({ name, gain: signed(gain), luck: signed(luck), chosen: signed(choices) }),
    made > 0 ? say.choseBest({ name, best, made }) : say.noChoices({ name }),
  ];
}

export function sentenceOf(mistake: Mistake): string {
  const cost = roughly(mistake.cost);
  if ("chance" in mistake) return OF_STAKE[mistake.better]({ chance: percent(mistake.chance), cost });

  const isKeep = mistake.better === "keep";
  const faces = listed(mistake.faces, "and");
  const [high, low] = mistake.chances;
  // Under doubling, the choice that is worth more need not win more often.
  if (high < low || percent(high) === percent(low)) {
    return (isKeep ? say.keepByMoney : say.rethrowByMoney)({ faces, cost });
  }
  const tell = isKeep ? say.keepByChance : say.rethrowByChance;
  return tell({ faces, better: percent(high), worse: percent(low) });
}
