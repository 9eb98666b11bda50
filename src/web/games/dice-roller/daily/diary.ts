/** The days are kept apart from History, so that deleting a match gives no second try and costs no streak. */

import { DAILY_PREFIX, dayOfMatch } from "../../../../games/dice-roller/daily.ts";
import type { DiceRollerView } from "../../../../games/dice-roller/types.ts";
import { Watched } from "../../../platform/watched.ts";
import { openStored, read } from "../../../storage/database.ts";
import { type Attempt, type Days, isOpenTo, withMatch } from "./days.ts";

const KEY = "sixfold.daily";
const VERSION = 1;

/** Without storage, it lasts as long as the page. */
export const diary = new Watched<Days>(soundDays());
addEventListener("storage", ({ key }) => key === KEY && diary.set(soundDays()));

function stored(): { version?: number; days?: object } {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** A damaged day is left out, and comes back if History has its match. */
function soundDays(days = stored().days ?? {}): Days {
  const isSound = ([day, attempt]: [string, Attempt | null]): boolean =>
    dayOfMatch(String(attempt?.id)) === day && Number.isInteger(attempt?.gain ?? 0);
  return Object.fromEntries(Object.entries(days).filter(isSound));
}

/** Adds to `days` those of `more` that can still change it. */
function merged(days: Days, more: Days): Days {
  const added = Object.entries(more).filter(([day, { id }]) => isOpenTo(days, day, id));
  return { ...days, ...Object.fromEntries(added) };
}

/** What another tab has stored, and what this one could not. */
function latest(): Days {
  return merged(soundDays(), diary.value);
}

/** Gives whether the days will outlast a reload. A newer release's diary is left as it is. */
function keep(days: Days): boolean {
  diary.set(days);
  if ((stored().version ?? VERSION) > VERSION) return false;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, days }));
    return true;
  } catch {
    return false;
  }
}

/** Takes in a backup's days, where this browser has had no other try. Gives whether they are stored. */
export function restoreDays(days: Days): boolean {
  return keep(merged(latest(), soundDays(days)));
}

export function forgetDays(): void {
  keep({});
}

/** Notes how a daily match stands. */
export function noteMatch(id: string, view: DiceRollerView): void {
  const day = dayOfMatch(id);
  const before = latest();
  const days = day ? withMatch(before, day, id, view) : before;
  // If storage fails, the match itself is in History, from which the diary catches up.
  if (days === before) diary.set(days);
  else keep(days);
}

/** Learns of daily matches that a backup has brought. One that came as a single save may be a friend's. */
export async function catchUpDiary(): Promise<void> {
  const range = IDBKeyRange.bound([DAILY_PREFIX], [`${DAILY_PREFIX}\uffff`]);
  const rows = await read((tx) => tx.objectStore("games").getAll(range)).catch(() => []);
  diary.set(latest());
  for (const { key, imported } of rows.sort((a, b) => a.playedAt - b.playedAt)) {
    const day = dayOfMatch(key[0]);
    if (imported || !day || !isOpenTo(diary.value, day, key[0])) continue;
    // History tells of a match that does not open.
    const table = await openStored(key).catch(() => null);
    if (table?.header.game === "dice-roller") noteMatch(key[0], table.view() as DiceRollerView);
  }
}
