/** The words that Unique Six is told in. The library names seats and kinds of move by narrower types. */
import type { Face, Mode, Seat } from "../../core/words.ts";

export const RACE_SEATS = [2];
export const SEAT_COUNTS = [1, ...RACE_SEATS];

export type UniqueSixMove = { seat: Seat } & ({ type: "throw" } | { type: "quit" });

export type UniqueSixRecord = { seat: Seat } & ({ type: "throw"; faces: Face[] } | { type: "quit" });

export interface UniqueSixSetup<S = Seat> {
  /** One player, or two for a race. Default: one. */
  players?: readonly { name?: string }[];
  /** Who rolls first. Default: seat 0. */
  starts?: S;
  mode?: Mode;
}

export interface UniqueSixView<S = Seat, Kind = UniqueSixMove["type"]> {
  game: "unique-six";
  phase: "throwing" | "over";
  /** The kinds of move that may come next. */
  allowed: Kind[];
  players: { name: string; faces: Face[]; rolls: number }[];
  turn: S;
  /** The latest roll, and whether it added a face. */
  last: { seat: S; face: Face; isNew: boolean } | null;
  totalRolls: number;
  winner: S | null;
  quitter: S | null;
}

export interface UniqueSixReport<S = Seat> {
  players: { name: string; rolls: number }[];
  winner: S | null;
  totalRolls: number;
}
