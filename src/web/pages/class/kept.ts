/** What this browser remembers of classes. docs/storage.md describes both formats. */
import * as v from "valibot";
import { playedSchema } from "../../../classroom/schemas.ts";
import { FEWEST_ROLLS } from "../../../classroom/solo.ts";
import { Shelf } from "../../storage/shelf.ts";

const unsentSchema = v.object({ game: playedSchema, endedAt: v.number() });

const classesSchema = v.object({
  version: v.literal(1),
  /** Newest first. */
  taught: v.array(v.object({ code: v.string(), openedAt: v.number() })),
  /** By the class's code: the pupil's name there, and the games that the server has yet to answer for. */
  joined: v.record(v.string(), v.object({ name: v.string(), unsent: v.array(unsentSchema) })),
  hidesNames: v.boolean(),
});

const boardSchema = v.object({
  version: v.literal(1),
  /** As it was typed, slips and all. */
  text: v.string(),
  /** From saves, and from this device's History. */
  games: v.array(
    v.object({
      id: v.string(),
      startedAt: v.string(),
      name: v.string(),
      faces: v.pipe(playedSchema.entries.faces, v.minLength(FEWEST_ROLLS)),
    }),
  ),
});

export type Unsent = v.InferOutput<typeof unsentSchema>;
export type KeptGame = v.InferOutput<typeof boardSchema>["games"][number];

export const classes = new Shelf("sixfold.classes", classesSchema, {
  version: 1,
  taught: [],
  joined: {},
  hidesNames: false,
});
export const ownBoard = new Shelf("sixfold.board", boardSchema, { version: 1, text: "", games: [] });

export function rememberTaught(code: string): void {
  if (classes.value.taught.some((kept) => kept.code === code)) return;
  classes.change(({ taught }) => ({ taught: [{ code, openedAt: Date.now() }, ...taught] }));
}

export function forgetTaught(code: string): void {
  classes.change(({ taught }) => ({ taught: taught.filter((kept) => kept.code !== code) }));
}
