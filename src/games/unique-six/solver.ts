/** Press on for two, solved exactly. A turn's whole plan is one number: the faces at which to stop. */
import { FACES } from "../../core/types.ts";
import { chanceOfNewFace } from "./distributions.ts";

const ALL = FACES.length;
/** The results of `worthOfTurn`, by both players' numbers of faces. */
const known = new Map<string, number>();

/** The chance to get from some faces to more with no repeat. */
export function chanceOfRun(from: number, to: number): number {
  return from >= to ? 1 : chanceOfNewFace(from) * chanceOfRun(from + 1, to);
}

/** The chance to win by stopping with these faces. */
export function worthOfStopping(held: number, other: number): number {
  return held === ALL ? 1 : 1 - worthOfTurn(other, held);
}

/** The chance to win by rolling, for a player who has `safe` of their `held` faces from earlier turns. */
export function worthOfRolling(safe: number, held: number, other: number): number {
  const worthOfAim = (aim: number): number => {
    const run = chanceOfRun(held, aim);
    return run * worthOfStopping(aim, other) + (1 - run) * worthOfStopping(safe, other);
  };
  return Math.max(...aimsFrom(held).map(worthOfAim));
}

/** The chance to win of the player whose turn begins, if both play best. */
function worthOfTurn(mover: number, waiter: number): number {
  const state = `${mover} ${waiter}`;
  let worth = known.get(state);
  if (worth === undefined) {
    const againstBest = (aim: number): number =>
      Math.min(...aimsFrom(waiter).map((reply) => worthOfAims(mover, aim, waiter, reply)));
    worth = Math.max(...aimsFrom(mover).map(againstBest));
    known.set(state, worth);
  }
  return worth;
}

/** Two repeats lead back to the same state, so only who reaches their aim first matters. */
function worthOfAims(mover: number, aim: number, waiter: number, reply: number): number {
  const moverFirst = chanceOfRun(mover, aim);
  const waiterFirst = (1 - moverFirst) * chanceOfRun(waiter, reply);
  const worth = moverFirst * worthOfStopping(aim, waiter) + waiterFirst * (1 - worthOfStopping(reply, mover));
  return worth / (moverFirst + waiterFirst);
}

function aimsFrom(held: number): number[] {
  return FACES.slice(held);
}
