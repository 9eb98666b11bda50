/** A coach's note on a match: how much of its result was luck, and which choices cost the most. */

import { nameAt } from "../../core/game.ts";
import type { Face } from "../../core/types.ts";
import * as say from "../../i18n/compiled/review.ts";
import { listed, percent, roughly, signed } from "../../i18n/formats.ts";
import { foregone, stakeOf } from "./choices.ts";
import { advice, chanceAfter, isAsGood, odds, worthOf } from "./odds.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  isInMidGame,
  other,
  type Pair,
  type PairSeat,
  perSeat,
  waitingThrow,
} from "./types.ts";

const MOST_MISTAKES = 3;

export type Mistake = {
  /** How many moves came before it, so `views[n]` shows the choice. */
  n: number;
  /** Counts the match's games from 1. */
  game: number;
  /** The expected money that it gave away. */
  cost: number;
} & (OfDice | OfStake);

interface OfDice {
  better: "keep" | "rethrow";
  /** Those that the better move keeps, or throws again. */
  faces: Face[];
  /** The chance to win after the better move, and after the one that was made. */
  chances: [better: number, made: number];
}

interface OfStake {
  better: "double" | "throw" | "take" | "drop" | "play-on";
  /** The chooser's chance to win. */
  chance: number;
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
  /** The costliest few, worst first. */
  mistakes: Mistake[];
}

interface Choice {
  n: number;
  view: DiceRollerView;
  move: DiceRollerMove;
  /** The best move, if another was made. */
  better?: DiceRollerMove;
  cost: number;
}

/** One player's choices, in room that does not grow with the match. */
interface Account {
  cost: number;
  made: number;
  best: number;
  worst: Choice[];
}

/** `views` has the view before each move, and then the last. Only settled games count. */
export function review(moves: readonly DiceRollerMove[], views: Iterable<DiceRollerView>): Pair<Review> {
  const accounts = perSeat((): Account => ({ cost: 0, made: 0, best: 0, worst: [] }));
  const unsettled: Choice[] = [];
  let last: DiceRollerView | undefined;
  let n = 0;
  for (const view of views) {
    if (view.gamesSettled !== last?.gamesSettled) {
      for (const choice of unsettled.splice(0)) enter(choice, accounts[choice.move.seat]);
    }
    const move = moves[n];
    const choice = move && view.houseRules && judge(n, view, move);
    if (choice) unsettled.push(choice);
    last = view;
    n++;
  }

  const end = last as DiceRollerView;
  return perSeat((seat) => {
    const { gain } = end.players[seat];
    const { cost, made, best, worst } = accounts[seat];
    const choices = accounts[other(seat)].cost - cost;
    const mistakes = worst.map(mistakeOf);
    return { name: nameAt(end, seat), gain, luck: gain - choices, choices, made, best, mistakes };
  });
}

function enter(choice: Choice, account: Account): void {
  account.cost += choice.cost;
  if (choice.move.type !== "quit") {
    account.made++;
    if (choice.cost === 0) account.best++;
  }
  if (choice.cost > 0) {
    account.worst = [...account.worst, choice].sort((a, b) => b.cost - a.cost).slice(0, MOST_MISTAKES);
  }
}

function judge(n: number, view: DiceRollerView, move: DiceRollerMove): Choice | undefined {
  if (move.type === "quit" && isInMidGame(view)) {
    const worth = worthTo(move.seat, view);
    return { n, view, move, cost: isAsGood(view, -stakeOf(view), worth) ? 0 : worth + stakeOf(view) };
  }
  const [best] = advice(view);
  if (!best || (move.type === "keep" && foregone(view))) return undefined;
  const worth = worthOf(view, move);
  if (isAsGood(view, worth, best.worth)) return { n, view, move, cost: 0 };
  return { n, view, move, better: best.move, cost: best.worth - worth };
}

/** What a game under way is worth to a seat, if both play best. */
function worthTo(seat: PairSeat, view: DiceRollerView): number {
  if (view.phase === "tied") return 0;
  const worth = advice(view)[0]?.worth ?? worthOf(view, { type: "throw", seat: view.turn });
  return seat === view.turn ? worth : -worth;
}

function mistakeOf({ n, view, move, better, cost }: Choice): Mistake {
  const place = { n, game: view.gamesSettled + 1, cost };
  if (better?.type !== "keep" && better?.type !== "rethrow") {
    const type = (better?.type ?? "play-on") as OfStake["better"];
    return { ...place, better: type, chance: odds(view).win[move.seat] };
  }
  return {
    ...place,
    better: better.type,
    faces: waitingThrow(view).filter((_, at) => better.type === "keep" || better.dice.includes(at)),
    chances: [chanceAfter(view, better), chanceAfter(view, move)],
  };
}

const OF_STAKE = {
  double: say.double,
  throw: say.wait,
  take: say.take,
  drop: say.drop,
  "play-on": say.playOn,
};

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

export function sentenceOf(mistake: Mistake): string {
  const cost = roughly(mistake.cost);
  if ("chance" in mistake) return OF_STAKE[mistake.better]({ chance: percent(mistake.chance), cost });

  const isKeep = mistake.better === "keep";
  const faces = listed(mistake.faces, "and");
  const [high, low] = mistake.chances;
  // Under doubling, the choice that is worth more need not win more often.
  if (high < low || percent(high) === percent(low)) {
    return (isKeep ? say.keepByMoney : say.rethrowByMoney)({ faces, cost });
  }
  const tell = isKeep ? say.keepByChance : say.rethrowByChance;
  return tell({ faces, better: percent(high), worse: percent(low) });
}
