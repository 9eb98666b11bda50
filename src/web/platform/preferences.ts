/** What this browser remembers besides games. Without storage, it lasts as long as the page. */

import * as v from "valibot";
import { defaultName, readName } from "../../core/names.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { LEVELS, type Level } from "../../core/types.ts";
import { type KeptSeat, seatsFrom, withSeatList } from "./seats.ts";
import { StoredValue } from "./stored-value.ts";

const VERSION = 2;

const DEFAULTS = {
  version: VERSION,
  /** Empty until one is chosen: then the system's light or dark setting decides. */
  theme: "",
  /** Empty until one is chosen: then the browser's list decides. */
  language: "",
  muted: false,
  quick: false,
  odds: true,
  // The first window, as it was last filled in.
  seats: seatsFrom([]),
  /** How many of the seats are in a race. */
  racers: 2,
  level: "good",
  /** The kinds of puzzle that need no more introducing. */
  known: [] as string[],
  /** Bets and picked-up dice that are not yet played, by the id of their match. */
  drafts: {} as Record<string, string>,
};

export type Preferences = typeof DEFAULTS;

function hasShapeOf(model: unknown, value: unknown): boolean {
  if (!Array.isArray(model)) return value !== null && typeof value === typeof model;
  return Array.isArray(value) && model.every((item, index) => hasShapeOf(item, value[index]));
}

/** Keeps what a game or a newer version stored, and replaces only what is missing or damaged. */
export function withDefaults<Own extends object>(stored: object, defaults: Own): Own {
  const whole: Record<string, unknown> = { ...stored };
  for (const [key, model] of Object.entries(defaults)) {
    if (!hasShapeOf(model, whole[key])) whole[key] = model;
  }
  return whole as Own;
}

/** It takes any object, as each field has a default and unknown fields are kept. */
const schema = v.pipe(
  v.looseObject({}),
  v.transform((stored) => {
    const current: Record<string, unknown> =
      stored.version === 1 ? { ...withSeatList(stored), version: VERSION } : stored;
    return withDefaults({ ...current, seats: seatsFrom(current.seats) }, DEFAULTS);
  }),
);

export const preferences = new StoredValue("sixfold.preferences", schema, DEFAULTS);

/** How well the computer plays, where there is something to choose. */
export function computerLevel(): Level {
  return LEVELS.find((level) => level === preferences.value.level) ?? "good";
}

/** This device's own player, for a game with no first window. */
export function ownPlayer(): { name: string; character: string | undefined } {
  const { name = "", character } = (preferences.value.seats[0] as KeptSeat).person;
  const read = attempt(() => readName(name));
  return { name: read instanceof Refusal ? defaultName(0) : read, character };
}

export function changeSeats(change: (seats: readonly KeptSeat[]) => KeptSeat[]): void {
  prefer({ seats: change(preferences.value.seats) });
}

/** A game may store fields of its own here, and gives their type as `Own`. */
export function prefer<Own = Preferences>(change: Partial<NoInfer<Own>>): void {
  preferences.change(() => change as Partial<Preferences>);
}
