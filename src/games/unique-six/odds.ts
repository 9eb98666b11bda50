/** The exact odds of Unique Six, and the best choice under press on. docs/odds.md explains the methods. */
import type { Advice, SoloOdds, WinOdds } from "../../core/study.ts";
import { FACES, sum } from "../../core/types.ts";
import { chanceOfNewFace, rollsToSixFaces, turnsToSixFaces } from "./distributions.ts";
import { chanceOfRun, worthOfRolling, worthOfStopping } from "./solver.ts";
import { inOrderFrom, type UniqueSixMove, type UniqueSixView } from "./types.ts";

/** The rule of thumb that needs the fewest turns: press on to this many faces, then stop at each new one. */
export const ENOUGH_FACES = 4;
/** Choices that are closer than this are equal. */
const TOLERANCE = 1e-12;

export function odds(view: UniqueSixView): WinOdds | SoloOdds {
  const { players, winner } = view;
  const faces = facesInOrder(view);
  const [mover = 0, waiter = 0] = faces;
  if (players.length === 1) return { expectedRollsLeft: expectedRolls(mover) };
  if (winner !== null) return { win: players.map((_, seat) => (seat === winner ? 1 : 0)), tie: 0 };
  if (view.atRisk) return pressOnOdds(view);
  if (faces.length > 2)
    return bySeat(view, firstToFinish(faces.map((held) => rollsToSixFaces(undefined, held))));
  const moverWins = raceOdds(mover, waiter);
  return bySeat(view, [moverWins, 1 - moverWins]);
}

/** A best choice is claimed only while just two are in the race. */
export function advice(view: UniqueSixView): Advice<UniqueSixMove>[] {
  const { safe, held, others } = countsOf(view);
  if (view.phase === "over" || held === safe || others.length !== 1) return [];
  const [other = 0] = others;
  const seat = view.turn;
  const roll = { move: { type: "throw", seat } as const, worth: worthOfRolling(safe, held, other) };
  const stop = { move: { type: "stop", seat } as const, worth: worthOfStopping(held, other) };
  return stop.worth > roll.worth + TOLERANCE ? [stop, roll] : [roll, stop];
}

/**
 * Each player's chance to win, given each one's chance of needing every number of turns. Nobody's
 * dice touch another's, so a player wins on a turn if they finish on it and nobody has yet.
 */
function firstToFinish(turnsNeeded: readonly number[][]): number[] {
  const racers = turnsNeeded.map((turns) => ({ turns, notDone: 1, wins: 0 }));
  for (const turn of turnsNeeded[0]?.keys() ?? []) {
    for (const racer of racers) {
      const finishes = racer.turns[turn] ?? 0;
      racer.wins += racers.reduce(
        (chance, other) => (other === racer ? chance : chance * other.notDone),
        finishes,
      );
      racer.notDone -= finishes;
    }
  }
  return racers.map(({ wins }) => wins);
}

/** A face that comes with chance p takes 1/p rolls on average. */
function expectedRolls(faces: number): number {
  return sum(FACES.slice(faces).map((_, missing) => FACES.length / (missing + 1)));
}

/** The chance that the player to move wins a race of two, given how many faces each has. */
function raceOdds(mover: number, waiter: number, known = new Map<string, number>()): number {
  if (waiter === FACES.length) return 0;
  const state = `${mover} ${waiter}`;
  let chance = known.get(state);
  if (chance === undefined) {
    // Two repeats lead back to this state, so only who finds a new face first matters.
    const moverFinds = chanceOfNewFace(mover);
    const waiterFinds = (1 - moverFinds) * chanceOfNewFace(waiter);
    const afterMover = 1 - raceOdds(waiter, mover + 1, known);
    const afterWaiter = raceOdds(mover, waiter + 1, known);
    chance = (moverFinds * afterMover + waiterFinds * afterWaiter) / (moverFinds + waiterFinds);
    known.set(state, chance);
  }
  return chance;
}

/** A race of two assumes the best play, and a race of more the rule of thumb. */
function pressOnOdds(view: UniqueSixView): WinOdds {
  const { safe, held, others } = countsOf(view);
  if (others.length > 1) {
    const turns = [
      turnsByRuleOfThumb(safe, held),
      ...others.map((faces) => turnsByRuleOfThumb(faces, faces)),
    ];
    return bySeat(view, firstToFinish(turns));
  }
  const [other = 0] = others;
  const moverWins = Math.max(
    worthOfRolling(safe, held, other),
    held > safe ? worthOfStopping(held, other) : 0,
  );
  return bySeat(view, [moverWins, 1 - moverWins]);
}

/** The chance of each number of turns, the present one included, for a player who follows the rule of thumb. */
export function turnsByRuleOfThumb(safe: number, held: number): number[] {
  const aimFrom = (faces: number): number => Math.max(ENOUGH_FACES, faces + 1);
  const states = [0, ...FACES].map(() => 0);
  const aim = Math.max(aimFrom(safe), held);
  states[aim] = chanceOfRun(held, aim);
  states[safe] = 1 - chanceOfRun(held, aim);
  const later = turnsToSixFaces(states, (faces) => [aimFrom(faces), chanceOfRun(faces, aimFrom(faces))]);
  return [0, ...later];
}

/** How many faces the player to move has for good and in all, and how many each of the others has. */
function countsOf(view: UniqueSixView): { safe: number; held: number; others: number[] } {
  const [held = 0, ...others] = facesInOrder(view);
  return { safe: held - (view.atRisk?.length ?? 0), held, others };
}

/** How many faces each player has who is still in, in the order of rolling. */
function facesInOrder({ players, turn, out }: UniqueSixView): number[] {
  return inOrderFrom(turn, players.length, out).map((seat) => players[seat]?.faces.length ?? 0);
}

/** Gives chances that are in the order of rolling to their seats. */
function bySeat({ players, turn, out }: UniqueSixView, chances: readonly number[]): WinOdds {
  const order = inOrderFrom(turn, players.length, out);
  return { win: players.map((_, seat) => chances[order.indexOf(seat)] ?? 0), tie: 0 };
}
