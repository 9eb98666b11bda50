/** The exact odds of a game and of a match, and what each choice is worth. */

import type { Advice, WinOdds } from "../../core/study.ts";
import { totalsOf } from "../../core/study.ts";
import { FACES, sum } from "../../core/types.ts";
import { choicesOf, outOfReach, stakeOf } from "./choices.ts";
import { bestCount, EQUAL, keptOf, Solver, type Stage } from "./solver.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  other,
  type Pair,
  type PairSeat,
  perSeat,
  throwsMade,
  waitingThrow,
} from "./types.ts";

const OPPOSITE_FACES = FACES.length + 1;
/** The last number below 1, for a chance that would round to a certainty which it is not. */
const ALMOST_SURE = 1 - Number.EPSILON / 2;

/** The odds where no re-throw is left to count. */
function plainOdds({ result, throws, totals, dice, rolls }: DiceRollerView): WinOdds & { win: Pair<number> } {
  if (result) return { win: perSeat((seat) => (seat === result.winner ? 1 : 0)), tie: result.coin ? 1 : 0 };
  const toCome = perSeat((seat) => (rolls - throws[seat].length) * dice);
  // Opposite faces add up to 7, so a die for B is as good as a die for A, less 7.
  const headStart = totals[0] - totals[1] - toCome[1] * OPPOSITE_FACES;
  // Each outcome is added up by itself: taken from 1, a tiny chance would round to nothing.
  const higher: Pair<number> = [0, 0];
  let tie = 0;
  for (const [total, chance] of totalsOf(sum(toCome)).entries()) {
    const lead = headStart + total;
    if (lead === 0) tie += chance;
    else higher[lead > 0 ? 0 : 1] += chance;
  }
  const all = sum(higher) + tie;
  const win = perSeat((seat) => (higher[seat] + tie / 2) / all);
  return { win: win.includes(0) ? win : perSeat((seat) => Math.min(win[seat], ALMOST_SURE)), tie: tie / all };
}

/** Every game is fair, so a player's chance to ruin the other is their share of the money, whatever the bets. */
export function matchOdds(money: Pair<number>): Pair<number> {
  return perSeat((seat) => money[seat] / sum(money));
}

/** The mean number of games until ruin. It is this simple only if the bet never has to drop. */
export function expectedGames([a, b]: Pair<number>, bet: number): number | undefined {
  return a % bet === 0 && b % bet === 0 ? (a / bet) * (b / bet) : undefined;
}

/** A view in the solver's terms. A throw that waits is not yet counted. */
interface Spot {
  solver: Solver;
  thrower: PairSeat;
  stage: Stage;
  pips: number;
}

const NO_DOUBLES = { doubles: 0, owner: 0 };
const solvers = new Map<string, Solver>();

/** The choices of the seat that is waited for, best first. */
export function advice(view: DiceRollerView): Advice<DiceRollerMove>[] {
  const rest = choicesOf(view).map((move) => ({ move, worth: worthOf(view, move) }));
  const ranked: Advice<DiceRollerMove>[] = [];
  while (rest.length > 0) {
    const most = Math.max(...rest.map(({ worth }) => worth));
    ranked.push(
      ...rest.splice(
        rest.findIndex(({ worth }) => isAsGood(view, worth, most)),
        1,
      ),
    );
  }
  return ranked;
}

export function isAsGood(view: DiceRollerView, worth: number, best: number): boolean {
  return worth >= best - EQUAL * stakeOf(view);
}

/** The mover's expected gain in this game, in money, from a throw or any choice that the view allows. */
export function worthOf(view: DiceRollerView, move: DiceRollerMove): number {
  // Adding 0 turns -0 into 0.
  return stakeOf(view) * stakesWon(spotOf(view), view, move) + 0;
}

/** The chooser's chance to win after a keep or a re-throw, before its faces are seen. */
export function chanceAfter(view: DiceRollerView, move: DiceRollerMove): number {
  return (1 + stakesWon(withoutDoubles(spotOf(view)), view, move)) / 2;
}

/** The odds under the best re-throws, with doubling left aside. */
export function odds(view: DiceRollerView): WinOdds & { win: Pair<number> } {
  const isThrownOut = !view.waiting && throwsMade(view) === 2 * view.rolls;
  if (!view.rethrows || view.result || isThrownOut) return plainOdds(view);
  const sure = outOfReach(view);
  if (sure !== null) return { win: perSeat((seat) => Number(seat === sure)), tie: 0 };

  const { solver, thrower, stage, pips } = withoutDoubles(spotOf(view));
  const { throwing, endings } = solver.worths(stage);
  const ties = solver.ties(stage);
  let [worth, tie] = [throwing[pips], ties.at(-1)?.[pips]];
  if (view.waiting) {
    const kept = keptOf(waitingThrow(view));
    const count = bestCount(endings, pips, kept);
    [worth, tie] = [endings, ties].map((rows) => rows[count]?.[pips + (kept[count] as number)]);
  }
  const chanceOf = (seat: PairSeat): number => (1 + (seat === thrower ? 1 : -1) * (worth as number)) / 2;
  return {
    win: perSeat((seat) => Math.max(1 - ALMOST_SURE, Math.min(chanceOf(seat), ALMOST_SURE))),
    tie: tie as number,
  };
}

/** The chance to win that a drop gives up, given the view just before it or after it. */
export function chanceGivenUp(view: DiceRollerView): number {
  return odds({ ...view, result: null }).win[view.result ? other(view.result.winner) : view.turn];
}

function stakesWon({ solver, stage, pips }: Spot, view: DiceRollerView, move: DiceRollerMove): number {
  switch (move.type) {
    case "keep":
    case "rethrow": {
      const dice = move.type === "keep" ? [] : move.dice;
      const kept = sum(waitingThrow(view).map((face, place) => (dice.includes(place) ? 0 : face - 1)));
      return solver.worths(stage).endings[dice.length]?.[pips + kept] as number;
    }
    case "double":
      return Math.min(1, solver.taken(stage, pips));
    case "take":
      return -solver.taken(stage, pips);
    case "drop":
      return -1;
    default:
      return solver.worths(stage).throwing[pips] as number;
  }
}

function spotOf(view: DiceRollerView): Spot {
  const { throws, first = 0, rethrows, owner = null, stake, betLimit } = view;
  const made = throwsMade(view) - (view.waiting ? 1 : 0);
  const thrower = made % 2 === 0 ? first : other(first);
  const own = throws[thrower].slice(0, Math.floor(made / 2)).flat();
  const others = throws[other(thrower)].flat();
  const stage = {
    made,
    hasRethrow: rethrows?.[thrower] ?? false,
    otherHasRethrow: rethrows?.[other(thrower)] ?? false,
    doubles: stake ? Math.max(0, Math.floor(Math.log2(betLimit / stake))) : 0,
    owner: Number(owner === thrower) - Number(owner === other(thrower)),
  };
  const pips = sum(own) - own.length + FACES.length * others.length - sum(others);
  return { solver: solverOf(view), thrower, stage, pips };
}

function withoutDoubles(spot: Spot): Spot {
  return { ...spot, stage: { ...spot.stage, ...NO_DOUBLES } };
}

/** The first question solves the game for any bet and money, so that no later one has to wait. */
function solverOf({ dice, rolls, rethrows, stake }: DiceRollerView): Solver {
  const hasRethrow = rethrows !== undefined;
  const mostDoubles = stake ? 2 * rolls - 1 : 0;
  const key = [dice, rolls, hasRethrow, mostDoubles].join();
  const known = solvers.get(key);
  if (known) return known;

  const solver = new Solver(dice, rolls);
  const start = { made: 0, hasRethrow, otherHasRethrow: hasRethrow, ...NO_DOUBLES };
  for (let doubles = 0; doubles <= mostDoubles; doubles++) solver.worths({ ...start, doubles });
  if (hasRethrow) solver.ties(start);
  solvers.set(key, solver);
  return solver;
}
