import type { Review } from "../../../../games/dice-roller/review.ts";
import * as say from "../../../../i18n/compiled/daily.ts";
import { longDay, signed } from "../../../../i18n/formats.ts";

interface Facts {
  day: string;
  gain: number;
  /** The streak. */
  run: number;
  /** Left out once the match is deleted. */
  review?: Pick<Review, "best" | "made">;
  address: string;
}

/** They tell no face, no name and no single game, so that a friend can still play the day unspoilt. */
export function linesToShare({ day, gain, run, review, address }: Facts): string {
  const score = { gain: signed(gain) };
  return [
    say.shareTitle({ day: longDay(day) }),
    review ? say.shareScore({ ...review, ...score }) : say.shareGain(score),
    ...(run > 1 ? [say.shareStreak({ days: run })] : []),
    address,
  ].join("\n");
}
