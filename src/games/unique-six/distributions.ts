/** How long Unique Six takes. In each list, the index is the number of rolls or turns. */
import { FACES } from "../../core/types.ts";

const SIDES = FACES.length;

/** Fewer than one game in 10^22 takes more turns, so sums may stop here. */
const LONGEST_GAME = 300;

/** The chance that a roll adds a face, for a player who has this many. */
export function chanceOfNewFace(faces: number): number {
  return (SIDES - faces) / SIDES;
}

/** What a turn tries for from so many faces, and its chance. If it fails, nothing changes. */
type Turn = (faces: number) => [aim: number, chance: number];

/**
 * The chance that six faces take exactly each number of turns, up to `most`. It steps the Markov
 * chain whose state is the number of faces held, from `start`, the chance of each state.
 */
export function turnsToSixFaces(start: readonly number[], turn: Turn, most = LONGEST_GAME): number[] {
  const turns = FACES.map((_, faces) => turn(faces));
  let states = start;
  const chances = [start[SIDES] ?? 0];
  while (chances.length <= most) {
    const next = new Array<number>(SIDES + 1).fill(0);
    for (const [faces, [aim, chance]] of turns.entries()) {
      const here = states[faces] ?? 0;
      (next[faces] as number) += here * (1 - chance);
      (next[aim] as number) += here * chance;
    }
    chances.push(next[SIDES] as number);
    states = next;
  }
  return chances;
}

/** In a classic game, a turn is one roll. */
export function rollsToSixFaces(most = LONGEST_GAME, held = 0): number[] {
  const start = FACES.map((_, faces) => (faces === held ? 1 : 0));
  return turnsToSixFaces(start, (faces) => [faces + 1, chanceOfNewFace(faces)], most);
}

/** The chance of each number of rolls for a classic race's winner: the fewest of all the players' rolls. */
export function rollsToWinRace(seats = 2): number[] {
  let notDone = 1;
  return rollsToSixFaces().map((chance) => {
    const noneDoneBefore = notDone ** seats;
    notDone -= chance;
    return noneDoneBefore - notDone ** seats;
  });
}
