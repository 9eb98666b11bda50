/** The answers to today's five, day by day, and how practice has gone. A day is written "2026-12-25". */
import * as v from "valibot";
import { StoredValue } from "../platform/stored-value.ts";

export const PUZZLES_A_DAY = 5;
const DAY_MS = 86_400_000;
/** Five that were begun stay open past a change of date, until this long after their last answer. */
const GRACE_MS = 30 * 60 * 1000;

/** `at` is in milliseconds since 1970. */
const mark = { isBest: v.boolean(), at: v.number() };
const answerSchema = v.variant("move", [
  v.object({ move: v.picklist(["keep", "throw", "double", "take", "drop"]), ...mark }),
  v.object({ move: v.literal("rethrow"), dice: v.pipe(v.array(v.picklist([0, 1])), v.nonEmpty()), ...mark }),
]);
const daySchema = v.object({
  /** Damaged answers leave the day open to be played again, and cost no other day. */
  answers: v.fallback(v.pipe(v.array(answerSchema), v.maxLength(PUZZLES_A_DAY)), () => []),
  /** The money score of the daily match, which was played before there were puzzles. */
  gain: v.optional(
    v.pipe(
      v.nullable(v.number()),
      v.transform((gain) => gain ?? undefined),
    ),
  ),
});
const marks = v.optional(v.array(v.boolean()), () => []);

/** Version 1 had no answers and no practice. */
export const dailySchema = v.object({
  version: v.pipe(
    v.picklist([1, 2]),
    v.transform(() => 2),
  ),
  days: v.record(
    v.string(),
    v.fallback(daySchema, () => ({ answers: [] })),
  ),
  /** For each kind of puzzle, whether each of the last twenty answers was best. */
  practice: v.optional(v.object({ rethrow: marks, double: marks, take: marks }), {}),
});

export type Daily = v.InferOutput<typeof dailySchema>;
export type Days = Daily["days"];
export type Answer = v.InferOutput<typeof answerSchema>;

const NO_DAILY: Daily = v.parse(dailySchema, { version: 2, days: {} });
export const daily = new StoredValue("sixfold.daily", dailySchema, NO_DAILY);

export function isDailyEmpty({ days, practice }: Daily): boolean {
  return Object.keys(days).length === 0 && Object.values(practice).flat().length === 0;
}

/** Only the first answer to a puzzle counts, whichever tab gives it. */
export function noteAnswer(day: string, puzzle: number, answer: Answer): void {
  daily.change(({ days }) => {
    const answers = days[day]?.answers ?? [];
    return answers.length === puzzle
      ? { days: { ...days, [day]: { ...days[day], answers: [...answers, answer] } } }
      : {};
  });
}

/** Adds a backup to what is here, and replaces no answer. */
export function mergeDaily(own: Daily, backup: Daily): Daily {
  const days = { ...own.days };
  for (const [day, { answers, gain }] of Object.entries(backup.days)) {
    const { answers: given = [], gain: ownGain = gain } = days[day] ?? {};
    days[day] = { answers: [...given, ...answers.slice(given.length)], gain: ownGain };
  }
  const hasPractised = Object.values(own.practice).flat().length > 0;
  return { ...own, days, practice: hasPractised ? own.practice : backup.practice };
}

/** The number of best choices, once all five are answered. */
export function scoreOn(days: Days, day: string): number | undefined {
  const answers = days[day]?.answers ?? [];
  return answers.length === PUZZLES_A_DAY ? answers.filter(({ isBest }) => isBest).length : undefined;
}

/** Today, unless the five of the day before or after are under way. `shown` is a day that is on the screen. */
export function dayToPlay(days: Days, today: string, shown?: string): string {
  const isUnderWay = (day: string): boolean =>
    Math.abs(Date.now() - (days[day]?.answers.at(-1)?.at ?? 0)) < GRACE_MS &&
    (day === shown || scoreOn(days, day) === undefined);
  return [dayAfter(today, -1), dayAfter(today, 1)].find(isUnderWay) ?? today;
}

export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Days in a row with a score. Today's may be still to come, and a clock that went back may have left one ahead. */
export function streakOn(days: Days, today: string): number {
  const counts = (day: string): boolean => (scoreOn(days, day) ?? days[day]?.gain) !== undefined;
  const last = [1, 0, -1].map((offset) => dayAfter(today, offset)).find(counts);
  let streak = 0;
  while (last && counts(dayAfter(last, -streak))) streak++;
  return streak;
}
