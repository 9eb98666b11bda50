/** The mathematics of Unique Six. */
import type { Chance } from "../../core/chance.ts";
import type { Score, SoloOdds, Trial, WinOdds } from "../../core/study.ts";
import { FACES, type MoveRecord, seatsOf, sum } from "../../core/words.ts";
import { chanceOfNewFace, rollsToSixFaces } from "./distributions.ts";
import { Player } from "./player.ts";
import { inOrderFrom, SEAT_COUNTS, type UniqueSixView } from "./words.ts";

export function odds(view: UniqueSixView): WinOdds | SoloOdds {
  const { players, winner } = view;
  const faces = facesInOrder(view);
  const [mover = 0, waiter = 0] = faces;
  if (players.length === 1) return { expectedRollsLeft: expectedRolls(mover) };
  if (winner !== null) return { win: players.map((_, seat) => (seat === winner ? 1 : 0)), tie: 0 };
  if (faces.length > 2)
    return bySeat(view, firstToFinish(faces.map((held) => rollsToSixFaces(undefined, held))));
  const moverWins = raceOdds(mover, waiter);
  return bySeat(view, [moverWins, 1 - moverWins]);
}

/** How many faces each player has who is still in, in the order of rolling. */
export function facesInOrder({ players, turn, out }: UniqueSixView): number[] {
  return inOrderFrom(turn, players.length, out).map((seat) => players[seat]?.faces.length ?? 0);
}

/** Gives chances that are in the order of rolling to their seats. */
export function bySeat({ players, turn, out }: UniqueSixView, chances: readonly number[]): WinOdds {
  const order = inOrderFrom(turn, players.length, out);
  return { win: players.map((_, seat) => chances[order.indexOf(seat)] ?? 0), tie: 0 };
}

/**
 * Each player's chance to win, given each one's chance of needing every number of turns. Nobody's
 * dice touch another's, so a player wins on a turn if they finish on it and nobody has yet.
 */
export function firstToFinish(turnsNeeded: readonly number[][]): number[] {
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

export function trialOf({ winner, players, turn }: UniqueSixView): Trial {
  // Nobody quits a trial, so the last roll is the winner's.
  return { winner, length: players[turn]?.rolls ?? 0 };
}

export function shortcut(seats: number, chance: Chance): Trial | undefined {
  return seats === 1 ? { winner: 0, length: new Player(chance).play() } : undefined;
}

export function scoresOf({ players, winner }: UniqueSixView, moves: readonly MoveRecord[]): Score[] {
  return players.map(({ rolls }, seat) => ({
    score: rolls,
    isWinner: seat === winner,
    faces: moves.flatMap((move) => (move.seat === seat && move.faces) || []),
  }));
}

/** Whether all that the odds read could have come from a game. */
export function isView({ players, turn, winner, out = [] }: UniqueSixView): boolean {
  if (!Array.isArray(players) || !SEAT_COUNTS.includes(players.length)) return false;
  const seats = seatsOf(players);
  if (!Array.isArray(out) || out.includes(turn)) return false;
  if (out.length > 0 && inOrderFrom(0, seats.length, out).length < 2) return false;
  const isSeated = (seat: number): boolean => {
    const faces = players[seat]?.faces;
    return Array.isArray(faces) && faces.length <= FACES.length - (seat === winner ? 0 : 1);
  };
  return seats.every(isSeated) && seats.includes(turn) && (winner === null || seats.includes(winner));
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
