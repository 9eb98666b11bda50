import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { dailySchema, mergeDaily, scoreOn, streakOn } from "./daily.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

const sampleOf = (version) =>
  JSON.parse(readFileSync(new URL(`../../../samples/daily-v${version}.json`, import.meta.url), "utf8"));
const [old, current] = [1, 2].map((version) => v.parse(dailySchema, sampleOf(version)));

test("each version opens whole", () => {
  expect(Object.values(old.days).map(({ gain }) => gain)).toEqual([undefined, 30, -10, undefined]);
  expect(current).toEqual(sampleOf(2));
  expect(["2026-01-04", "2026-01-05"].map((day) => scoreOn(current.days, day))).toEqual([3, undefined]);
});

test.each([
  ["2026-01-03", 3],
  ["2026-01-04", 3],
  ["2026-01-05", 3],
  ["2026-01-06", 0],
])("on %s the streak is %i", (today, streak) => {
  expect(streakOn(current.days, today)).toBe(streak);
});

test("a backup adds what is missing, and replaces no answer", () => {
  const drop = { move: "drop", isBest: false, at: 1 };
  const own = { ...old, days: { "2026-01-04": { answers: [drop] } } };
  const merged = mergeDaily(own, current);
  expect(merged.days["2026-01-04"].answers).toEqual([drop, ...current.days["2026-01-04"].answers.slice(1)]);
  expect([merged.days["2026-01-02"].gain, merged.practice]).toEqual([30, current.practice]);
  expect(mergeDaily(merged, current)).toEqual(merged);
});

test("damaged answers cost nothing else", () => {
  const keep = { move: "keep", isBest: true, at: 1 };
  const days = {
    "2026-01-01": { answers: [{ ...keep, move: "rethrow" }], gain: 30 },
    "2026-01-02": { answers: Array(6).fill(keep) },
    "2026-01-03": { answers: [keep] },
  };
  expect(Object.values(v.parse(dailySchema, { version: 2, days }).days)).toEqual([
    { answers: [], gain: 30 },
    { answers: [] },
    { answers: [keep] },
  ]);
});
