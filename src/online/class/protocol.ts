/**
 * A class's messages, and the entries of its log. A new kind of entry takes a wish and an event here,
 * the wish's shape in `classWishSchema`, a case in `Register.decide`, and one in `Board.apply`.
 */
import * as v from "valibot";
import type { Face } from "../../core/types.ts";
import type { Drawn, Finding } from "../../experiments/experiment.ts";
import { EXPERIMENTS } from "../../experiments/index.ts";
import { MOST_ROLLS } from "../../experiments/six-faces.ts";
import { ID_PATTERN } from "../../table/save.ts";

/** A class begins at this experiment. Entries stored before there were several name none, and mean this one. */
export const FIRST_EXPERIMENT = EXPERIMENTS[0].id;

/** One finished trial. Its id is its save's, by which it is counted once. */
export interface Played extends Drawn {
  id: string;
  startedAt: string;
}

/** What happens in a class. Pupils are numbered as they join. An `nth` above 1 tells namesakes apart. */
export type ClassEvent =
  | { type: "join" | "rename"; pupil: number; name: string; nth?: number }
  /** The pupil stays on the board, and their device is free for the next. */
  | { type: "hand-over"; pupil: number }
  /** The game has what the rules found, unless it was stored before there were several experiments. */
  | { type: "result"; pupil: number; experiment?: string; game: Played & Partial<Finding> }
  | { type: "guess"; pupil: number; experiment: string; guess: number }
  | TeacherWish;

export type TeacherWish =
  | { type: "remove-pupil"; pupil: number }
  | { type: "remove-result"; game: string }
  | { type: "pause"; isPaused: boolean }
  | { type: "pick"; experiment: string }
  | { type: "reveal"; experiment: string; isRevealed: boolean }
  | { type: "afresh"; experiment?: string }
  | { type: "title"; title: string }
  /** Makes or replaces the teacher link. `link` is the digest of its secret. */
  | { type: "link"; link: string }
  | { type: "delete" };

/** An event as it is stored. Some have the fingerprint of their maker's key, or their time. Neither is sent to a browser. */
export type Entry = ClassEvent & { holder?: string; at?: number };

/** One step of a class's log. The first names the teacher, by the fingerprint of their key. */
export interface ClassChange {
  teacher?: string;
  entries: Entry[];
}

/** `waitedMs` is how long ago it was made. Unlike a time of day, that needs no two clocks to agree. */
export type HandedIn = { experiment: string; waitedMs?: number } & (
  | { type: "result"; game: Played }
  | { type: "guess"; guess: number }
);

export type ClassWish =
  | { type: "join"; name: string }
  | { type: "rename"; name: string }
  | { type: "hand-over" }
  | HandedIn
  | TeacherWish;

/** The browser that opens a class teaches it, and so does one with the secret of its teacher link. Any other may join. */
export type ClassGreeting =
  | { type: "open-class" }
  | { type: "visit-class"; class: string }
  | { type: "teach-class"; class: string; secrets?: string[] };

export interface ClassRequest {
  type: "class";
  wish: ClassWish;
}

/** The experiment that the teacher has picked, and how far one pupil is in it. */
export type Lesson = v.InferOutput<typeof lessonSchema>;

/** How a class stands, as one pupil may know it: no name but their own, and no key. */
export interface PupilStatus {
  /** Null until this browser has joined, and after it is removed or handed over. */
  name: string | null;
  /** Above 1, the board shows it after the name. */
  nth: number;
  wasRemoved: boolean;
  title: string;
  isPaused: boolean;
  lesson: Lesson;
  /** How many of the class's trials in that experiment had each outcome. */
  counts: number[];
}

/** What a server tells of itself to all who come to a class. */
export interface ClassTerms {
  /** Where other devices reach a server that was opened on loopback. */
  networks: string[];
  /** How long the class is kept with no visit. */
  keepDays: number;
  messagesPerSecond: number;
}

export type ClassReply =
  | ({ type: "class"; class: string } & ClassTerms)
  /** For the teacher alone. With `isWhole`, the events begin at an empty board. */
  | { type: "board"; events: ClassEvent[]; isWhole?: true }
  | { type: "pupil"; status: PupilStatus };

const token = v.pipe(v.string(), v.regex(ID_PATTERN));

export const playedSchema = v.strictObject({
  id: token,
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  faces: v.pipe(v.array(v.custom<Face>((face) => typeof face === "number")), v.maxLength(MOST_ROLLS)),
  coins: v.exactOptional(v.array(v.picklist(["heads", "tails"]))),
});

export const experimentSchema = v.picklist(EXPERIMENTS.map(({ id }) => id));

export const lessonSchema = v.object({
  experiment: experimentSchema,
  isRevealed: v.boolean(),
  guess: v.nullable(v.number()),
  /** How many of the pupil's trials are on the board, and the id of the last. */
  trials: v.number(),
  lastGame: v.nullable(v.string()),
});

const experiment = v.optional(experimentSchema, FIRST_EXPERIMENT);
const waitedMs = v.optional(v.number());

/** Checks only the shape. The register judges names, guesses and faces. */
export const classWishSchema = v.variant("type", [
  v.strictObject({ type: v.picklist(["join", "rename"]), name: v.string() }),
  v.strictObject({ type: v.literal("result"), experiment, game: playedSchema, waitedMs }),
  v.strictObject({ type: v.literal("guess"), experiment, guess: v.number(), waitedMs }),
  v.strictObject({ type: v.picklist(["pick", "afresh"]), experiment }),
  v.strictObject({ type: v.literal("reveal"), experiment, isRevealed: v.boolean() }),
  v.strictObject({ type: v.literal("title"), title: v.string() }),
  v.strictObject({ type: v.literal("link"), link: token }),
  v.strictObject({ type: v.literal("remove-pupil"), pupil: v.number() }),
  v.strictObject({ type: v.literal("remove-result"), game: token }),
  v.strictObject({ type: v.literal("pause"), isPaused: v.boolean() }),
  v.strictObject({ type: v.picklist(["hand-over", "delete"]) }),
]);
