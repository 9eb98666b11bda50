/** How dates are written, as the reader's locale does. */
import { spoken } from "./speech.ts";

/** A moment, in the reader's time zone. */
export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(spoken.locale, { dateStyle: "medium", timeStyle: "short" });
}

/** A day such as "2026-12-25". */
export function longDay(day: string): string {
  return new Date(day).toLocaleDateString(spoken.locale, { dateStyle: "long", timeZone: "UTC" });
}
