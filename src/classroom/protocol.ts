/** What a class adds to the messages between a browser and the server. */
import type { Face } from "../core/words.ts";

/** One finished game. Its id is its save's, by which it is counted once. */
export interface Played {
  id: string;
  startedAt: string;
  faces: Face[];
}

/** What happens in a class. Pupils are numbered as they join. */
export type ClassEvent =
  | { type: "join"; pupil: number; name: string }
  | { type: "result"; pupil: number; game: Played }
  | TeacherWish;

type TeacherWish =
  | { type: "remove-pupil"; pupil: number }
  | { type: "remove-result"; game: string }
  | { type: "pause"; isPaused: boolean }
  | { type: "afresh" }
  | { type: "delete" };

/** `waitedMs` is how long ago the game ended. Unlike a time of day, it needs no two clocks to agree. */
export interface HandedIn {
  game: Played;
  waitedMs?: number;
}

export type ClassWish = { type: "join"; name: string } | ({ type: "result" } & HandedIn) | TeacherWish;

/** The browser that opens a class is its teacher. Any other that visits may join it. */
export type ClassGreeting = { type: "open-class" } | { type: "visit-class" | "teach-class"; class: string };

export interface ClassRequest {
  type: "class";
  wish: ClassWish;
}

/** How a class stands, as one pupil may know it: no name but their own, and no key. */
export interface PupilStatus {
  /** Null until this browser has joined, and after it is removed. */
  name: string | null;
  isPaused: boolean;
  /** How many of the class's games took each number of rolls. */
  counts: number[];
}

export type ClassReply =
  /** `networks` are where other devices reach a server that was opened on loopback. */
  | { type: "class"; class: string; networks: string[] }
  /** For the teacher alone. With `isWhole`, the events begin at an empty board. */
  | { type: "board"; events: ClassEvent[]; isWhole?: true }
  | { type: "pupil"; status: PupilStatus };
