/** Which daily matches count, and what they scored. A day is written "2026-12-25". */
import type { DiceRollerView } from "../../../../games/dice-roller/types.ts";

export interface Attempt {
  /** The one match that counts for its day. */
  id: string;
  /** Its score, once it is played to its end. Null if it was quit. */
  gain?: number | null;
}

export type Days = Readonly<Record<string, Attempt>>;

const DAY_MS = 86_400_000;

export { dayAt } from "../../../../i18n/formats.ts";

function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}

/** Whether a match can still change its day: the first to be begun counts, with the first end that it comes to. */
export function isOpenTo(days: Days, day: string, id: string): boolean {
  const known = days[day];
  return !known || (known.id === id && known.gain === undefined);
}

/** Gives the same `days` if the match tells nothing new. */
export function withMatch(days: Days, day: string, id: string, view: DiceRollerView): Days {
  if (!isOpenTo(days, day, id)) return days;
  if (view.phase !== "over") return days[day] ? days : { ...days, [day]: { id } };
  return { ...days, [day]: { id, gain: view.quitter === null ? view.players[0].gain : null } };
}

export function scoreOn(days: Days, day: string): number | undefined {
  return days[day]?.gain ?? undefined;
}

/** Days in a row with a score, up to `day`. That day itself may be yet to be played. */
export function streakOn(days: Days, day: string): number {
  let streak = 0;
  let each = days[day]?.gain === undefined ? dayBefore(day) : day;
  for (; scoreOn(days, each) !== undefined; each = dayBefore(each)) streak++;
  return streak;
}

export function bestScore(days: Days, except?: string): number | undefined {
  const scores = Object.keys(days).flatMap((day) => (day === except ? [] : (scoreOn(days, day) ?? [])));
  return scores.length > 0 ? Math.max(...scores) : undefined;
}
