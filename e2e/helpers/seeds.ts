import { seededChance } from "../../src/core/seeded.ts";

/** With the default settings, the first game ties at 22 and the coin shows tails. */
export const TIE = "tie-9";
/** With the default settings, Player 1 is ruined in four games. */
export const RUIN = "ruin-1";
/** One player has all six faces in eight rolls. */
export const EIGHT_ROLLS = "eight-58";

/** The first faces that a seed gives. */
export function facesOf(seed: string, count: number, round = 1): number[] {
  const chance = seededChance(seed, round);
  return Array.from({ length: count }, () => chance.face());
}

/** The first seed whose opening faces, and first coin, are as wanted. */
export function seedWhere(count: number, isWanted: (faces: number[], coin: string) => boolean): string {
  for (let n = 0; n < 100_000; n++) {
    if (isWanted(facesOf(`s${n}`, count), seededChance(`s${n}`).coin())) return `s${n}`;
  }
  throw new Error("No seed gives such faces.");
}

/** A seed whose first throws of five dice each show all six faces and tie, and whose coin shows `side`. */
export function tieOfAllFaces(side: string): string {
  return seedWhere(10, (faces, coin) => coin === side && new Set(faces).size === 6 && leadOf(faces) === 0);
}

/** By how much A is ahead after these throws of five dice. */
export function leadOf(faces: number[]): number {
  return faces.reduce((lead, face, at) => lead + (at % 10 < 5 ? face : -face), 0);
}
