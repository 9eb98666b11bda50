/** A game as plain text. Unattended play and `replay` both print this, so they agree to the letter. */

import { secureChance } from "../core/chance.ts";
import type { Save } from "../table/save.ts";
import type { Plain } from "./game.ts";

/** Tells a save that is known to be sound, line by line, so that a long match is never held as text. */
export function* transcript(save: Save, { definition, opening, lines }: Plain): Generator<string> {
  const game = definition.create(save.setup, secureChance());
  yield* opening?.(game.view()) ?? [];
  for (const record of save.moves) {
    game.apply(record);
    yield* lines?.(record, game.view()) ?? [definition.narrate(record, game.view())];
  }
  const view = game.view();
  const { bet, isInMidGame } = definition.standing(view);
  // A match for money may rest between its games.
  if (bet ? isInMidGame : view.phase !== "over") yield "The game is not finished.";
}
