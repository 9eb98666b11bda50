/** What this browser remembers of classes. docs/storage.md describes the format. */
import * as v from "valibot";
import {
  experimentSchema,
  FIRST_EXPERIMENT,
  lessonSchema,
  playedSchema,
} from "../../../online/class/protocol.ts";
import { StoredValue } from "../../platform/stored-value.ts";

// The defaults read version 1, whose classes had one experiment and showed its answer.
const made = { experiment: v.optional(experimentSchema, FIRST_EXPERIMENT), endedAt: v.number() };
const unsentSchema = v.union([
  v.object({ ...made, game: playedSchema }),
  v.object({ ...made, guess: v.number() }),
]);

const joinedSchema = v.object({
  name: v.string(),
  /** The guesses and trials that the server has yet to answer for, oldest first. */
  unsent: v.array(unsentSchema),
  /** What the server last said, for a visit with no network. */
  lesson: v.optional(lessonSchema, {
    experiment: FIRST_EXPERIMENT,
    isRevealed: true,
    guess: null,
    trials: 0,
    lastGame: null,
  }),
  /** The experiment in which a trial may be under way. */
  begun: v.optional(v.nullable(experimentSchema), FIRST_EXPERIMENT),
});

const taughtSchema = v.object({
  code: v.string(),
  openedAt: v.number(),
  title: v.optional(v.string()),
  /** The secret of its teacher link. */
  secret: v.optional(v.string()),
});

const classesSchema = v.object({
  version: v.pipe(
    v.picklist([1, 2]),
    v.transform(() => 2),
  ),
  /** Newest first. */
  taught: v.array(taughtSchema),
  /** By the class's code. */
  joined: v.record(v.string(), joinedSchema),
  hidesNames: v.boolean(),
});

export type Unsent = v.InferOutput<typeof unsentSchema>;
export type Joined = v.InferOutput<typeof joinedSchema>;

export const classes = new StoredValue("sixfold.classes", classesSchema, {
  version: 2,
  taught: [],
  joined: {},
  hidesNames: false,
});

export function rememberTaught(code: string, news: { title?: string; secret?: string } = {}): void {
  classes.change(({ taught }) => ({
    taught: taught.some((kept) => kept.code === code)
      ? taught.map((kept) => (kept.code === code ? { ...kept, ...news } : kept))
      : [{ code, openedAt: Date.now(), ...news }, ...taught],
  }));
}

export function forgetTaught(code: string): void {
  classes.change(({ taught }) => ({ taught: taught.filter((kept) => kept.code !== code) }));
}
