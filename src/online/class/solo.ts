/** The game that a class plays, and how long it takes in theory. */
import { checkFace } from "../../core/checks.ts";
import type { Entrant, Plan } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { meanOf } from "../../core/study.ts";
import { FACES, type Face } from "../../core/types.ts";
import { uniqueSix } from "../../games/unique-six/definition.ts";
import { rollsToSixFaces } from "../../games/unique-six/distributions.ts";
import { Player } from "../../games/unique-six/player.ts";
import * as why from "../../i18n/compiled/class-refusals.ts";

export const SOLO = uniqueSix;
export const FEWEST_ROLLS = FACES.length;
/** Fewer than one game in 10^78 is longer. */
export const MOST_ROLLS = 1000;

/** The chance of each number of rolls. */
export const EXACT = rollsToSixFaces();
export const EXACT_MEAN = meanOf(EXACT);

export function soloPlan(player: Entrant): Plan {
  return { game: SOLO.id, setup: { mode: "shared", players: [player], starts: 0 } };
}

export function isSolo({ game, setup }: Plan): boolean {
  return game === SOLO.id && setup.players.length === 1;
}

/** Refuses faces that are not one whole game, from its first roll to its sixth face. */
export function checkWholeGame(faces: readonly number[]): Face[] {
  const player = new Player();
  for (const face of faces) {
    if (player.done) throw new Refusal("bad-faces", why.rollsAfterEnd());
    player.keep(checkFace(face));
  }
  if (!player.done) throw new Refusal("bad-faces", why.unfinished());
  return faces as Face[];
}
