/** The shapes of what a class is sent. Names and faces are for the rules to judge. */
import * as v from "valibot";
import type { Face } from "../core/types.ts";
import { ID_PATTERN } from "../table/save.ts";
import { MOST_ROLLS } from "./solo.ts";

const gameId = v.pipe(v.string(), v.regex(ID_PATTERN));

export const playedSchema = v.strictObject({
  id: gameId,
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  faces: v.pipe(v.array(v.custom<Face>((face) => typeof face === "number")), v.maxLength(MOST_ROLLS)),
});

export const classWishSchema = v.variant("type", [
  v.strictObject({ type: v.picklist(["join", "rename"]), name: v.string() }),
  v.strictObject({ type: v.literal("result"), game: playedSchema, waitedMs: v.optional(v.number()) }),
  v.strictObject({ type: v.literal("remove-pupil"), pupil: v.number() }),
  v.strictObject({ type: v.literal("remove-result"), game: gameId }),
  v.strictObject({ type: v.literal("pause"), isPaused: v.boolean() }),
  v.strictObject({ type: v.picklist(["hand-over", "afresh", "delete"]) }),
]);
