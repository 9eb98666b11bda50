/** The exact distributions behind both games. In each list, the index is the outcome. */
import { FACES } from "./words.ts";

const SIDES = FACES.length;

/** The chance of each total of this many dice, by convolution: one die at a time. */
export function totalsOf(dice: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const next = new Array<number>(chances.length + SIDES).fill(0);
    for (const [total, chance] of chances.entries()) {
      for (const face of FACES) (next[total + face] as number) += chance / SIDES;
    }
    chances = next;
  }
  return chances;
}

/** The chance that a roll adds a face, for a player who has this many. */
export function chanceOfNewFace(faces: number): number {
  return (SIDES - faces) / SIDES;
}

/**
 * The chance that six faces take exactly each number of rolls, up to `most`. It steps the
 * Markov chain whose state is the number of faces seen.
 */
export function rollsToSixFaces(most: number): number[] {
  let states = FACES.map((_, faces): number => (faces === 0 ? 1 : 0));
  const chances = [0];
  while (chances.length <= most) {
    const advancing = states.map((chance, faces) => chance * chanceOfNewFace(faces));
    states = states.map(
      (chance, faces) => chance * (1 - chanceOfNewFace(faces)) + (advancing[faces - 1] ?? 0),
    );
    chances.push(advancing.at(-1) as number);
  }
  return chances;
}
