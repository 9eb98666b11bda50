/** Matches with choices, in which everybody makes the usual move: plenty for a review to find. */
import type { Page } from "@playwright/test";
import type { Save } from "../../src/table/save.ts";
import { databaseOf, MATCH, played, restoreDatabase } from "./storage.ts";

export function houseMatchOf(names: string[], money = 100): Save {
  const players = names.map((name) => ({ name, money }));
  const setup = { ...MATCH.setup, players, houseRules: ["rethrow", "double"], length: 5 };
  return played("review", Number.POSITIVE_INFINITY, { ...MATCH, setup });
}

/** Makes these the only games, each at the table that it is listed by. */
export function seatGames(page: Page, bySlot: Record<string, Save>): Promise<void> {
  const dump = databaseOf(Object.values(bySlot));
  dump.stores.slots = Object.entries(bySlot).map(([slot, { id }]) => [slot, [id, 0]]);
  return restoreDatabase(page, dump);
}

/** Noon, by the browser's own clock. */
export function setDay(page: Page, day: string): Promise<void> {
  return page.clock.setFixedTime(new Date(`${day}T12:00`));
}
