/**
 * A class's messages, and the entries of its log. A new kind of entry takes a wish and an event here,
 * the wish's shape in `classWishSchema`, a case in `Register.decide`, and one in `Board.apply`.
 */
import * as v from "valibot";
import type { Face } from "../../core/types.ts";
import { ID_PATTERN } from "../../table/save.ts";
import { MOST_ROLLS } from "./solo.ts";

/** One finished game. Its id is its save's, by which it is counted once. */
export interface Played {
  id: string;
  startedAt: string;
  faces: Face[];
}

/** What happens in a class. Pupils are numbered as they join. An `nth` above 1 tells namesakes apart. */
export type ClassEvent =
  | { type: "join" | "rename"; pupil: number; name: string; nth?: number }
  /** The pupil stays on the board, and their device is free for the next. */
  | { type: "hand-over"; pupil: number }
  | { type: "result"; pupil: number; game: Played }
  | TeacherWish;

export type TeacherWish =
  | { type: "remove-pupil"; pupil: number }
  | { type: "remove-result"; game: string }
  | { type: "pause"; isPaused: boolean }
  | { type: "afresh" }
  | { type: "delete" };

/** An event as it is stored. A join or hand-over has the fingerprint of the pupil's key, and a fresh start its time. Neither is sent to a browser. */
export type Entry = ClassEvent & { holder?: string; at?: number };

/** One step of a class's log. The first names the teacher, by the fingerprint of their key. */
export interface ClassChange {
  teacher?: string;
  entries: Entry[];
}

/** `waitedMs` is how long ago the game ended. Unlike a time of day, it needs no two clocks to agree. */
export interface HandedIn {
  game: Played;
  waitedMs?: number;
}

export type ClassWish =
  | { type: "join"; name: string }
  | { type: "rename"; name: string }
  | { type: "hand-over" }
  | ({ type: "result" } & HandedIn)
  | TeacherWish;

/** The browser that opens a class is its teacher. Any other that visits may join it. */
export type ClassGreeting = { type: "open-class" } | { type: "visit-class" | "teach-class"; class: string };

export interface ClassRequest {
  type: "class";
  wish: ClassWish;
}

/** How a class stands, as one pupil may know it: no name but their own, and no key. */
export interface PupilStatus {
  /** Null until this browser has joined, and after it is removed or handed over. */
  name: string | null;
  /** Above 1, the board shows it after the name. */
  nth: number;
  wasRemoved: boolean;
  /** The id of this pupil's last game that is on the board. */
  lastGame: string | null;
  isPaused: boolean;
  /** How many of the class's games took each number of rolls. */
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

const gameId = v.pipe(v.string(), v.regex(ID_PATTERN));

export const playedSchema = v.strictObject({
  id: gameId,
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  faces: v.pipe(v.array(v.custom<Face>((face) => typeof face === "number")), v.maxLength(MOST_ROLLS)),
});

/** Checks only the shape. The register judges names and faces. */
export const classWishSchema = v.variant("type", [
  v.strictObject({ type: v.picklist(["join", "rename"]), name: v.string() }),
  v.strictObject({ type: v.literal("result"), game: playedSchema, waitedMs: v.optional(v.number()) }),
  v.strictObject({ type: v.literal("remove-pupil"), pupil: v.number() }),
  v.strictObject({ type: v.literal("remove-result"), game: gameId }),
  v.strictObject({ type: v.literal("pause"), isPaused: v.boolean() }),
  v.strictObject({ type: v.picklist(["hand-over", "afresh", "delete"]) }),
]);
