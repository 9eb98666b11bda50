/** A coach's note on a match: how much of its result was luck, and which choices cost the most. */

import { nameAt } from "../../core/game.ts";
import { sum } from "../../core/types.ts";
import * as say from "../../i18n/compiled/review.ts";
import { joined, percent, roughly, signed } from "../../i18n/formats.ts";
import { choicesOf, foregone, stakeOf } from "./choices.ts";
import { adviceInWords } from "./coach.ts";
import { advice, isAsGood, odds, worthOf } from "./odds.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  isInMidGame,
  other,
  type Pair,
  type PairSeat,
  perSeat,
} from "./types.ts";

export interface Mistake {
  /** How many moves came before it. */
  n: number;
  /** The position in which it was made. */
  view: DiceRollerView;
  move: DiceRollerMove;
  /** The expected money that it gave away. */
  cost: number;
}

/** Plain facts, so that a worker can find them and a page can tell them. */
export interface Review {
  name: string;
  /** The money gained, which is `luck` and `choices` together. */
  gain: number;
  luck: number;
  /** What the other's choices gave away, less what one's own did. */
  choices: number;
  /** How many choices were made, and how many of them were best. */
  made: number;
  best: number;
  /** Costliest first. */
  mistakes: Mistake[];
}

/** `views` has the view before each move, and then the last. Only settled games count. */
export function review(moves: readonly DiceRollerMove[], views: Iterable<DiceRollerView>): Pair<Review> {
  const judged: Mistake[] = [];
  const made: Pair<number> = [0, 0];
  const unsettled: Mistake[] = [];
  let last: DiceRollerView | undefined;
  let n = 0;
  for (const view of views) {
    if (view.gamesSettled !== last?.gamesSettled) {
      for (const choice of unsettled.splice(0)) {
        if (choice.move.type !== "quit") made[choice.move.seat]++;
        if (choice.cost > 0) judged.push(choice);
      }
    }
    const move = moves[n];
    const cost = move && view.houseRules && costOf(view, move);
    if (move && cost !== undefined) unsettled.push({ n, view, move, cost });
    last = view;
    n++;
  }

  const end = last as DiceRollerView;
  const mistakes = perSeat((seat) =>
    judged.filter(({ move }) => move.seat === seat).sort((a, b) => b.cost - a.cost),
  );
  const costs = perSeat((seat) => sum(mistakes[seat].map(({ cost }) => cost)));
  return perSeat((seat) => {
    const { gain } = end.players[seat];
    const choices = costs[other(seat)] - costs[seat];
    const best = made[seat] - mistakes[seat].filter(({ move }) => move.type !== "quit").length;
    return {
      name: nameAt(end, seat),
      gain,
      luck: gain - choices,
      choices,
      made: made[seat],
      best,
      mistakes: mistakes[seat],
    };
  });
}

/** What a move gave away, or undefined if there was nothing to choose. */
function costOf(view: DiceRollerView, move: DiceRollerMove): number | undefined {
  const isForfeit = move.type === "quit" && isInMidGame(view);
  if (!isForfeit && (choicesOf(view).length === 0 || (move.type === "keep" && foregone(view))))
    return undefined;
  const [worth, most] = [isForfeit ? -stakeOf(view) : worthOf(view, move), worthTo(move.seat, view)];
  return isAsGood(view, worth, most) ? 0 : most - worth;
}

/** What a game under way is worth to a seat, if both play best. */
function worthTo(seat: PairSeat, view: DiceRollerView): number {
  if (view.phase === "tied") return 0;
  const worth = advice(view)[0]?.worth ?? worthOf(view, { type: "throw", seat: view.turn });
  return seat === view.turn ? worth : -worth;
}

/** The gain's parts in whole numbers. Only one is rounded, and alike for both seats, so that they still add up. */
export function partsOf({ gain, choices }: Review): { luck: number; choices: number } {
  const whole = Math.sign(choices) * Math.round(Math.abs(choices));
  return { luck: gain - whole, choices: whole };
}

/** The split and the count, a sentence each. */
export function summaryOf(review: Review): Pair<string> {
  const { name, gain, made, best } = review;
  const { luck, choices } = partsOf(review);
  return [
    say.split({ name, gain: signed(gain), luck: signed(luck), chosen: signed(choices) }),
    made > 0 ? say.choseBest({ name, best, made }) : say.noChoices({ name }),
  ];
}

/** What was best instead, and why. */
export function lessonOf({ view, move, cost }: Mistake): string {
  if (move.type !== "quit") return joined(...adviceInWords(view, move));
  return say.playOn({ chance: percent(odds(view).win[move.seat]), cost: roughly(cost) });
}
