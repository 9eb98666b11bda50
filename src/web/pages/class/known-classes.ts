/** What this browser remembers of classes. docs/storage.md describes the format. */
import * as v from "valibot";
import { playedSchema } from "../../../online/class/protocol.ts";
import { StoredValue } from "../../platform/stored-value.ts";

const unsentSchema = v.object({ game: playedSchema, endedAt: v.number() });

const classesSchema = v.object({
  version: v.literal(1),
  /** Newest first. */
  taught: v.array(v.object({ code: v.string(), openedAt: v.number() })),
  /** By the class's code: the pupil's name there, and the games that the server has yet to answer for. */
  joined: v.record(v.string(), v.object({ name: v.string(), unsent: v.array(unsentSchema) })),
  hidesNames: v.boolean(),
});

export type Unsent = v.InferOutput<typeof unsentSchema>;

export const classes = new StoredValue("sixfold.classes", classesSchema, {
  version: 1,
  taught: [],
  joined: {},
  hidesNames: false,
});

export function rememberTaught(code: string): void {
  if (classes.value.taught.some((kept) => kept.code === code)) return;
  classes.change(({ taught }) => ({ taught: [{ code, openedAt: Date.now() }, ...taught] }));
}

export function forgetTaught(code: string): void {
  classes.change(({ taught }) => ({ taught: taught.filter((kept) => kept.code !== code) }));
}
