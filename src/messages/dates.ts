/** How dates are written, as the reader's locale does. */
import { spoken } from "./speech.ts";

/** A moment, in the reader's time zone. */
export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(spoken.locale, { dateStyle: "medium", timeStyle: "short" });
}

/** A moment's day by the reader's own calendar, as "2026-12-25". */
export function dayAt(moment: Date): string {
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/** A day such as "2026-12-25". */
export function longDay(day: string): string {
  return new Date(day).toLocaleDateString(spoken.locale, { dateStyle: "long", timeZone: "UTC" });
}
