/** What there is to choose in a view, and what is already decided. */

import { FACES, sum } from "../../core/types.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  isInMidGame,
  other,
  type PairSeat,
  perSeat,
  SEATS,
  throwsMade,
  waitingThrow,
} from "./types.ts";

export function stakeOf({ stake, bet }: DiceRollerView): number {
  return stake ?? bet;
}

/** The choices of the seat that is waited for, in the order that settles equals. None if its move is forced. */
export function choicesOf(view: DiceRollerView): DiceRollerMove[] {
  const { phase, allowed, turn: seat } = view;
  if (phase === "choosing") {
    return [{ type: "keep", seat }, ...waitingThrow(view).map((_, index) => rethrowLowest(view, index + 1))];
  }
  if (phase === "doubled") return (["take", "drop"] as const).map((type) => ({ type, seat }));
  return view.stake && allowed.includes("double")
    ? (["throw", "double"] as const).map((type) => ({ type, seat }))
    : [];
}

/** Picks up the lowest dice of the waiting throw, and of equal ones the leftmost. */
export function rethrowLowest(view: DiceRollerView, count: number): DiceRollerMove {
  const lowestFirst = [...waitingThrow(view).entries()].sort(([, a], [, b]) => a - b);
  const dice = lowestFirst.slice(0, count).map(([place]) => place);
  return { type: "rethrow", seat: view.turn, dice: dice.sort((a, b) => a - b) };
}

/** The keep that a screen makes for the player, where no re-throw could help. */
export function foregone(view: DiceRollerView): DiceRollerMove | null {
  if (view.phase !== "choosing") return null;
  const isAllSixes = waitingThrow(view).every((face) => face === FACES.length);
  return isAllSixes || sureWinner(view) !== null ? { type: "keep", seat: view.turn } : null;
}

/** The seat that is sure of the game under way, whatever is still thrown, if they keep what they have. */
export function sureWinner(view: DiceRollerView): PairSeat | null {
  return isInMidGame(view) ? outOfReach(view) : null;
}

/** The seat whose lowest possible total beats the other's highest. */
export function outOfReach(view: DiceRollerView): PairSeat | null {
  const { totals, throws, dice, rolls, turn } = view;
  const couldAdd = sum(waitingThrow(view).map((face) => FACES.length - face));
  const diceLeft = perSeat((seat) => (rolls - throws[seat].length) * dice);
  const highest = perSeat(
    (seat) => totals[seat] + diceLeft[seat] * FACES.length + (seat === turn ? couldAdd : 0),
  );
  return SEATS.find((seat) => totals[seat] + diceLeft[seat] > highest[other(seat)]) ?? null;
}

/** Whether the next throw is a game's last. */
export function isLastThrow(view: DiceRollerView): boolean {
  return view.phase === "throwing" && throwsMade(view) === 2 * view.rolls - 1;
}
