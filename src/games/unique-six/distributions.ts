/** How long Unique Six takes. In each list, the index is the number of rolls. */
import { FACES } from "../../core/words.ts";

const SIDES = FACES.length;

/** Fewer than one game in 10^22 takes more rolls, so sums may stop here. */
const LONGEST_GAME = 300;

/** The chance that a roll adds a face, for a player who has this many. */
export function chanceOfNewFace(faces: number): number {
  return (SIDES - faces) / SIDES;
}

/**
 * The chance that six faces take exactly each number of rolls, up to `most`. It steps the
 * Markov chain whose state is the number of faces seen.
 */
export function rollsToSixFaces(most = LONGEST_GAME): number[] {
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

/** The chance of each number of rolls for a race's winner: the fewer of two players' rolls. */
export function rollsToWinRace(): number[] {
  let notDone = 1;
  return rollsToSixFaces().map((chance) => {
    const neitherDoneBefore = notDone ** 2;
    notDone -= chance;
    return neitherDoneBefore - notDone ** 2;
  });
}
