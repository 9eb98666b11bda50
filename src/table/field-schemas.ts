/** A game's `fields` as schemas, for saves and the protocol alike. */
import * as v from "valibot";
import type { Fields } from "../core/game.ts";

// Each message is a `shape` of the catalogue's `badShape`.
export const text = v.string("text");

/** `number` says which numbers pass. Which faces, seats and coins exist is for the rules to say. */
export function entriesOf(fields: Fields, number: v.GenericSchema<number>): v.ObjectEntries {
  const shapes = {
    number,
    "number?": v.exactOptional(number),
    numbers: v.array(number, "list"),
    text,
    "texts?": v.exactOptional(v.array(text, "list")),
  };
  return Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, shapes[shape]]));
}
