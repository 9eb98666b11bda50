import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Attendance } from "./attendance.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

test("nobody is slow while the other player is away, and has their full time when that player is back", () => {
  const attendance = new Attendance(180, 2);
  const overdue = () => attendance.overdue(() => 0);
  attendance.report("", [0]);
  vi.advanceTimersByTime(180_000);
  expect(overdue()).toEqual([false, true]);
  attendance.report("", [0, 1]);
  expect(overdue()).toEqual([false, false]);
  vi.advanceTimersByTime(180_000);
  expect(overdue()).toEqual([true, false]);
});

test("a reload by either player gives a slow one no more time", () => {
  const attendance = new Attendance(180, 2);
  attendance.report("", [0, 1]);
  vi.advanceTimersByTime(180_000);
  for (const seats of [[0], [1], [0, 1]]) attendance.report("", seats);
  expect(attendance.overdue(() => 0)).toEqual([true, false]);
});

test("clocks follow people to new places, and a reload does not count as having gone", () => {
  const attendance = new Attendance(180, 3);
  attendance.report("", [0, 2]);
  vi.advanceTimersByTime(180_000);
  attendance.reseat([1, 2, -1]);
  attendance.report("", [1]);
  expect(attendance.present).toEqual([false, true, false]);
  expect(attendance.overdue(() => null)).toEqual([true, false, false]);
  expect(attendance.near).toEqual([false, true, true]);
});
