import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { nextPlan } from "../../../../core/game.ts";
import { DAILY, dailyPlan, dayOfMatch } from "../../../../games/dice-roller/daily.ts";
import { parseSave } from "../../../../table/parse-save.ts";
import { newHeader } from "../../../../table/save.ts";
import { openTable, ownSlotOf } from "../../../../table/table.ts";
import { bestScore, dayAt, streakOn, withMatch } from "./days.ts";
import { linesToShare } from "./share.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

const DAY = "2026-03-01";
const headerOf = (day, tail) => newHeader(dailyPlan(day, tail, { name: tail }, { name: "Rival" }));
const ended = (gain, quitter = null) => ({ phase: "over", quitter, players: [{ gain }] });
const UNDER_WAY = { phase: "throwing" };

test("friends get the same dice on one day, and others on the next", () => {
  const faces = (day, friend) => {
    const table = openTable(headerOf(day, friend));
    table.play({ type: "bet", seat: 0, amount: DAILY.bet });
    return [0, 1].flatMap((seat) => {
      const { faces } = table.play({ type: "throw", seat });
      table.play({ type: "keep", seat });
      return faces;
    });
  };
  expect(faces(DAY, "Ann")).toEqual(faces(DAY, "Bo"));
  expect(faces(DAY, "Ann")).not.toEqual(faces("2026-03-02", "Ann"));
});

test("a daily match is a sound save with a table of its own, which its seed alone does not give", () => {
  const header = parseSave({
    ...headerOf(DAY, "f".repeat(32)),
    setup: headerOf(DAY, "Ann").setup,
    moves: [],
  });
  expect([dayOfMatch(header.id), ownSlotOf(header)]).toEqual([DAY, "daily"]);
  expect(ownSlotOf(newHeader(nextPlan(header)))).toBe("dice-roller");
  expect(dayOfMatch("daily-2026-13-45-x")).toBeUndefined();
});

test.each([
  ["Pacific/Auckland", "2026-03-02"],
  ["America/Los_Angeles", "2026-03-01"],
])("the day is the player's own, in %s", (zone, day) => {
  vi.stubEnv("TZ", zone);
  expect(dayAt(new Date("2026-03-01T20:00:00Z"))).toBe(day);
});

test("only a day's first match counts, with its first ending", () => {
  const begun = withMatch({}, DAY, "first", UNDER_WAY);
  expect(withMatch(begun, DAY, "second", ended(80))).toBe(begun);
  const done = withMatch(begun, DAY, "first", ended(-10));
  expect(done).toEqual({ [DAY]: { id: "first", gain: -10 } });
  for (const view of [UNDER_WAY, ended(80)]) expect(withMatch(done, DAY, "first", view)).toBe(done);
});

test("quitting while ahead scores nothing, and ends the streak", () => {
  const days = withMatch({ "2026-02-28": { id: "a", gain: -20 } }, DAY, "b", ended(40, 0));
  expect([streakOn(days, DAY), bestScore(days)]).toEqual([0, -20]);
});

test("a streak crosses months, counts a score of 0, and waits for today", () => {
  const days = { "2026-02-25": { gain: 30 }, "2026-02-27": { gain: 0 }, "2026-02-28": { gain: -10 } };
  expect([streakOn(days, DAY), streakOn(days, "2026-03-02")]).toEqual([2, 0]);
  expect(streakOn({ ...days, [DAY]: { id: "under way" } }, DAY)).toBe(2);
  expect(streakOn({ ...days, [DAY]: { gain: 10 } }, DAY)).toBe(3);
  expect([bestScore(days), bestScore(days, "2026-02-25"), bestScore({})]).toEqual([30, 0, undefined]);
});

test("the lines to share hold the score, the streak and the address", () => {
  const facts = { day: DAY, gain: -20, run: 3, review: { best: 9, made: 11 }, address: "here/#/daily" };
  expect(linesToShare(facts).split("\n")).toEqual([
    expect.stringMatching(/^Sixfold daily match, .*2026/),
    "🎲 −20, with 9 of 11 best choices",
    "🔥 3-day streak",
    "here/#/daily",
  ]);
});

async function diaryOver(text) {
  const storage = { text, getItem: () => storage.text, setItem: (_key, next) => (storage.text = next) };
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("addEventListener", () => {});
  vi.resetModules();
  return { storage, ...(await import("./diary.ts")) };
}

test("the sample of the diary opens, and takes more", async () => {
  const sample = readFileSync(new URL("../../../../../samples/daily-v1.json", import.meta.url), "utf8");
  const { storage, diary, noteMatch } = await diaryOver(sample);
  expect([streakOn(diary.value, "2026-01-03"), bestScore(diary.value)]).toEqual([2, 30]);
  noteMatch("daily-2026-01-05-x", ended(10));
  const days = { ...JSON.parse(sample).days, "2026-01-05": { id: "daily-2026-01-05-x", gain: 10 } };
  expect(JSON.parse(storage.text)).toEqual({ version: 1, days });
});

test.each(["{", "null", '{"days":7}', '{"days":{"2026-01-01":null,"x":{"id":"x","gain":"9"}}}'])(
  "a diary of %s opens empty",
  async (text) => expect((await diaryOver(text)).diary.value).toEqual({}),
);

test("a newer release's diary is left alone, and the page still remembers", async () => {
  const { storage, diary, noteMatch } = await diaryOver('{"version":2}');
  noteMatch(`daily-${DAY}-x`, ended(10));
  noteMatch(`daily-${DAY}-y`, ended(50));
  expect([storage.text, bestScore(diary.value)]).toEqual(['{"version":2}', 10]);
});
