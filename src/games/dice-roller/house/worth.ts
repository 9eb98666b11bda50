/** Asks the solver about a view: what each move is worth, and the chances with doubling left aside. */
import type { Advice, WinOdds } from "../../../core/study.ts";
import { FACES, sum } from "../../../core/words.ts";
import { outOfReach } from "../commentary.ts";
import { ALMOST_SURE, odds as classicOdds } from "../study.ts";
import type { DiceRollerMove, DiceRollerView, Pair, PairSeat } from "../words.ts";
import { other, perSeat, throwsMade, waitingThrow } from "../words.ts";
import { choicesOf, stakeOf } from "./choices.ts";
import { bestCount, EQUAL, keptOf, Solver, type Stage } from "./solver.ts";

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
  if (!view.rethrows || view.result || isThrownOut) return classicOdds(view);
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
