/** The mathematics of Unique Six. */
import type { Chance } from "../../core/chance.ts";
import type { SoloOdds, Trial, WinOdds } from "../../core/study.ts";
import { FACES, seatsOf, sum } from "../../core/words.ts";
import { chanceOfNewFace } from "./distributions.ts";
import { Player } from "./player.ts";
import { SEAT_COUNTS, type UniqueSixView } from "./words.ts";

export function odds({ players, turn, winner }: UniqueSixView): WinOdds | SoloOdds {
  const faces = players.map((player) => player.faces.length);
  const [mover = 0, waiter] = [...faces.slice(turn), ...faces.slice(0, turn)];
  if (waiter === undefined) return { expectedRollsLeft: expectedRolls(mover) };
  if (winner !== null) return { win: faces.map((_, seat) => (seat === winner ? 1 : 0)), tie: 0 };
  const moverWins = raceOdds(mover, waiter);
  return { win: faces.map((_, seat) => (seat === turn ? moverWins : 1 - moverWins)), tie: 0 };
}

export function trialOf({ winner, players, turn }: UniqueSixView): Trial {
  // Nobody quits a trial, so the last roll is the winner's.
  return { winner, length: players[turn]?.rolls ?? 0 };
}

export function shortcut(seats: number, chance: Chance): Trial | undefined {
  return seats === 1 ? { winner: 0, length: new Player(chance).play() } : undefined;
}

/** Whether all that the odds read could have come from a game. */
export function isView({ players, turn, winner }: UniqueSixView): boolean {
  if (!Array.isArray(players) || !SEAT_COUNTS.includes(players.length)) return false;
  const seats = seatsOf(players);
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

/** The chance that the player to move wins a race, given how many faces each has. */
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
