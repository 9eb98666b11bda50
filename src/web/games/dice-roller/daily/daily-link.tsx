import "./daily-link.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DAILY } from "../../../../games/dice-roller/house/daily.ts";
import * as say from "../../../../messages/compiled/daily-link.ts";
import { signed } from "../../../../messages/formats.ts";
import { whenIdle } from "../../../platform/lazy.tsx";
import { linkTo } from "../../../platform/route.ts";
import { useWatched } from "../../../platform/watched.ts";
import { dayAt, scoreOn, streakOn } from "./days.ts";
import { catchUpDiary, diary } from "./diary.ts";

/** Home's way to the daily match, with today's score and the streak. */
export function DailyLink(): VNode {
  useLayoutEffect(() => whenIdle(catchUpDiary), []);
  const days = useWatched(diary);
  const today = dayAt(new Date());
  const [score, streak] = [scoreOn(days, today), streakOn(days, today)];
  return (
    <a class="button daily-link" href={linkTo(DAILY.slot)}>
      {score === undefined ? say.title() : say.played({ gain: signed(score) })}{" "}
      {streak > 0 && <small>{say.streak({ days: streak })}</small>}
    </a>
  );
}
