/** What there is to choose in a view. It needs no solver. */
import { FACES } from "../../../core/words.ts";
import { sureWinner } from "../commentary.ts";
import { type DiceRollerMove, type DiceRollerView, waitingThrow } from "../words.ts";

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
