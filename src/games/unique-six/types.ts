/** The setup, moves and view of Unique Six. The type parameters let the library narrow a seat to 0 or 1. */
import { FACES, type Face, type Mode, type Seat, seatsOf } from "../../core/types.ts";

export const RACE_SEATS = [2, 3, 4, 5, 6];
export const SEAT_COUNTS = [1, ...RACE_SEATS];

export type RaceRule = "press-on";
export const RACE_RULES: readonly RaceRule[] = ["press-on"];

/** To press on is to throw. */
export type UniqueSixMove<S = Seat> = { seat: S } & ({ type: "throw" } | { type: "stop" } | { type: "quit" });

export type UniqueSixRecord<S = Seat> = { seat: S } & (
  | { type: "throw"; faces: Face[] }
  | { type: "stop" }
  | { type: "quit" }
);

export interface UniqueSixSetup<S = Seat> {
  /** One player, or more for a race. */
  players?: readonly { name?: string }[];
  /** Who rolls first. Default: seat 0. */
  starts?: S;
  mode?: Mode;
  /** For a race. Default: none. */
  houseRules?: readonly RaceRule[];
}

export interface UniqueSixView<S = Seat, Kind = UniqueSixMove["type"]> {
  game: "unique-six";
  phase: "throwing" | "over";
  /** The kinds of move that may come next. */
  allowed: Kind[];
  players: { name: string; faces: Face[]; rolls: number }[];
  turn: S;
  /** The latest roll, whether it added a face, and under press on the faces that it lost, if any. */
  last: { seat: S; face: Face; isNew: boolean; lost?: Face[] } | null;
  totalRolls: number;
  winner: S | null;
  /** Whose quitting ended the game. */
  quitter: S | null;
  /** Who has dropped out while the rest went on, once anybody has. */
  out?: S[];
  /** Left out of a classic game. */
  houseRules?: RaceRule[];
  /** Under press on, the faces that this turn has won and a repeat would lose. They are among the player's `faces`. */
  atRisk?: Face[];
}

export interface UniqueSixReport<S = Seat> {
  players: { name: string; rolls: number }[];
  winner: S | null;
  totalRolls: number;
}

/** The seats that are still in, in the order of rolling from this one on. */
export function inOrderFrom(first: Seat, seats: number, out: readonly Seat[] = []): Seat[] {
  const all = Array.from({ length: seats }, (_, step) => (first + step) % seats);
  return all.filter((seat) => !out.includes(seat));
}

/** Whether a view from an untyped caller is one that a game could have given, as far as the odds read it. */
export function isView({ players, turn, winner, out = [], atRisk }: UniqueSixView): boolean {
  if (!Array.isArray(players) || !SEAT_COUNTS.includes(players.length)) return false;
  const seats = seatsOf(players);
  if (!Array.isArray(out) || out.includes(turn)) return false;
  if (out.length > 0 && inOrderFrom(0, seats.length, out).length < 2) return false;
  const isSeated = (seat: number): boolean => {
    const faces = players[seat]?.faces;
    return Array.isArray(faces) && faces.length <= FACES.length - (seat === winner ? 0 : 1);
  };
  if (!seats.every(isSeated) || !seats.includes(turn) || (winner !== null && !seats.includes(winner)))
    return false;
  if (atRisk === undefined) return true;
  return Array.isArray(atRisk) && players.length > 1 && atRisk.length <= (players[turn]?.faces.length ?? 0);
}
