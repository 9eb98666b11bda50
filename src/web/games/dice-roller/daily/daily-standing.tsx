import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { whenIdle } from "../../../platform/lazy.tsx";
import { useWatched } from "../../../platform/watched.ts";
import { DailyLink } from "./daily-link.tsx";
import { dayAt, scoreOn, streakOn } from "./days.ts";
import { catchUpDiary, diary } from "./diary.ts";

/** The link, with today's score and the streak. */
export function DailyStanding(): VNode {
  useLayoutEffect(() => whenIdle(catchUpDiary), []);
  const days = useWatched(diary);
  const today = dayAt(new Date());
  return <DailyLink score={scoreOn(days, today)} streak={streakOn(days, today)} />;
}
