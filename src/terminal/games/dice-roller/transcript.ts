import {
  outcome,
  RULE_WORDS,
  settledBy,
  stakes,
  standing,
  tell,
  verdict,
} from "../../../games/dice-roller/commentary.ts";
import { lessonOf, review as reviewOf, summaryOf } from "../../../games/dice-roller/review.ts";
import {
  type DiceRollerMove,
  type DiceRollerRecord,
  type DiceRollerView,
  other,
  throwsMade,
} from "../../../games/dice-roller/types.ts";
import { grouped, listed } from "../../../i18n/formats.ts";
import { eachView } from "../../../table/replay.ts";
import type { Save } from "../../../table/save.ts";

/** The game that is under way or about to begin. */
export function gameHeading({ gamesSettled, length, bet }: DiceRollerView): string {
  return `Game ${grouped(gamesSettled + 1)}${length ? ` of ${grouped(length)}` : ""}, bet ${grouped(bet)}`;
}

export function rulesInForce({ houseRules }: DiceRollerView): string[] {
  const names = houseRules?.map((rule) => RULE_WORDS[rule].name().toLowerCase());
  return names ? [`House rules: ${listed(names, "and")}.`] : [];
}

export function* lines(record: DiceRollerRecord, view: DiceRollerView): Generator<string> {
  // Each game's heading gives its bet.
  if (record.type === "bet") return;
  if (record.type === "throw" && throwsMade(view) === 1) {
    yield `\n${gameHeading(view)}`;
  }
  if (record.type === "quit") yield tell(record, view);
  // A keep needs no line: it is plain from the re-throw that does not follow.
  else if (record.type !== "keep") yield `  ${tell(record, view)}`;
  if (view.phase === "tied") yield `  ${stakes(view)}`;

  if (settledBy(record, view))
    yield `${view.phase === "over" ? outcome(view) : stakes(view)} ${standing(view)}`;
  if (view.phase === "over") yield verdict(view);
}

/** The review of a match, with a paragraph for each player. */
export function review(save: Save): string[][] {
  const reviews = reviewOf(save.moves as DiceRollerMove[], eachView(save) as Iterable<DiceRollerView>);
  return reviews.map((each) => [
    ...summaryOf(each),
    ...each.mistakes.map((mistake) => {
      const { gamesSettled, totals } = mistake.view;
      const { seat } = mistake.move;
      return `  Game ${grouped(gamesSettled + 1)}, at ${totals[seat]} to ${totals[other(seat)]}. ${lessonOf(mistake)}`;
    }),
  ]);
}
