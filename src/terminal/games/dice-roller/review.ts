import { review as reviewOf, sentenceOf, summaryOf } from "../../../games/dice-roller/review.ts";
import type { DiceRollerMove, DiceRollerView } from "../../../games/dice-roller/types.ts";
import { grouped } from "../../../i18n/formats.ts";
import { eachView } from "../../../table/replay.ts";
import type { Save } from "../../../table/save.ts";

/** A paragraph for each player. */
export function review(save: Save): string[][] {
  const reviews = reviewOf(save.moves as DiceRollerMove[], eachView(save) as Iterable<DiceRollerView>);
  return reviews.map((each) => [
    ...summaryOf(each),
    ...each.mistakes.map((mistake) => `  Game ${grouped(mistake.game)}: ${sentenceOf(mistake)}`),
  ]);
}
