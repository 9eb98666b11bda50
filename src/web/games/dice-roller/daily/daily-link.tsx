import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as say from "../../../../i18n/compiled/daily-link.ts";
import { signed } from "../../../../i18n/formats.ts";
import { useWatched } from "../../../platform/watched.ts";
import { dayAt, scoreOn, streakOn } from "./days.ts";
import { catchUpDiary, diary } from "./diary.ts";

/** Home's way to the daily match. */
export function DailyLink(): VNode {
  return (
    <a class="button daily-link" href="#/daily">
      <DailyStanding />
    </a>
  );
}

/** What Home's link says: today's score, and the streak or that today's match waits. */
export function DailyStanding(): VNode {
  useLayoutEffect(() => void catchUpDiary(), []);
  const days = useWatched(diary);
  const today = dayAt(new Date());
  const score = scoreOn(days, today);
  const streak = streakOn(days, today);
  const isUnderWay = today in days && days[today]?.gain === undefined;
  const note = isUnderWay ? say.underWay() : streak > 0 && say.streak({ days: streak });
  return (
    <>
      {score === undefined ? say.title() : say.played({ gain: signed(score) })}{" "}
      {note && <small>{note}</small>}
    </>
  );
}
