/** The daily scores. They are stored apart from History, so that deleting a match gives no second try. */
import * as v from "valibot";
import { DAILY_PREFIX, dayOfMatch } from "../../../../games/dice-roller/daily.ts";
import type { DiceRollerView } from "../../../../games/dice-roller/types.ts";
import { StoredValue } from "../../../platform/stored-value.ts";
import { Watched } from "../../../platform/watched.ts";
import { openStored, read } from "../../../storage/database.ts";
import { type Attempt, type Days, isOpenTo, withMatch } from "./days.ts";

const schema = v.object({
  version: v.literal(1),
  days: v.pipe(v.record(v.string(), v.any()), v.transform(soundDays)),
});
const stored = new StoredValue("sixfold.daily", schema, { version: 1, days: {} });

export const diary = new Watched<Days>(stored.value.days);
stored.watch(({ days }) => diary.set(days));

/** A damaged day is left out, and comes back if History has its match. */
function soundDays(days: object): Days {
  const isSound = ([day, attempt]: [string, Attempt | null]): boolean =>
    dayOfMatch(String(attempt?.id)) === day && Number.isInteger(attempt?.gain ?? 0);
  return Object.fromEntries(Object.entries(days).filter(isSound));
}

/** Takes in a backup's days, where this browser has had no other try. Gives whether they are stored. */
export function restoreDays(backup: Days): boolean {
  stored.change(({ days }) => {
    const added = Object.entries(soundDays(backup)).filter(([day, { id }]) => isOpenTo(days, day, id));
    return { days: { ...days, ...Object.fromEntries(added) } };
  });
  return stored.isKept;
}

export function forgetDays(): void {
  stored.clear();
}

/** Notes how a daily match stands. If that cannot be stored, `catchUpDiary` finds the match in History. */
export function noteMatch(id: string, view: DiceRollerView): void {
  const day = dayOfMatch(id);
  if (day) stored.change(({ days }) => ({ days: withMatch(days, day, id, view) }));
}

/** Learns of daily matches that a backup has brought. One that came as a single save may be a friend's. */
export async function catchUpDiary(): Promise<void> {
  const range = IDBKeyRange.bound([DAILY_PREFIX], [`${DAILY_PREFIX}\uffff`]);
  const rows = await read((tx) => tx.objectStore("games").getAll(range)).catch(() => []);
  stored.refresh();
  // Screens draw again even if no day has changed, as the date may have.
  diary.set(stored.value.days);
  for (const { key, imported } of rows.sort((a, b) => a.playedAt - b.playedAt)) {
    const day = dayOfMatch(key[0]);
    if (imported || !day || !isOpenTo(diary.value, day, key[0])) continue;
    // A damaged match is skipped here, and History shows why.
    const table = await openStored(key).catch(() => null);
    if (table?.header.game === "dice-roller") noteMatch(key[0], table.view() as DiceRollerView);
  }
}
