import type { GameResult, Pair, PairSeat } from "../../../games/dice-roller/words.ts";

/** What A has gained, and so B lost: at the start, and after each game. */
export function gainsOf(games: readonly GameResult[]): number[] {
  let gain = 0;
  return [0, ...games.map(({ winner, bet }) => (gain += winner === 0 ? bet : -bet))];
}

/** A seat's money once A has gained this much. */
export function moneyAfter(start: Pair<number>, seat: PairSeat, gain: number): number {
  return start[seat] + (seat === 0 ? gain : -gain);
}

/** Spreading a long match into Math.min would overflow the stack. */
export function extremes(values: readonly number[]): [lowest: number, highest: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** At most `most` values with the same shape: both ends, and the high and low of each stretch between. */
export function outline(values: readonly number[], most: number): number[] {
  if (values.length <= most) return [...values];
  const stretches = Math.floor(most / 2) - 1;
  const edge = (index: number): number => Math.floor((index * values.length) / stretches);
  const turns = Array.from({ length: stretches }, (_, index) => {
    const stretch = values.slice(edge(index), edge(index + 1));
    return extremes(stretch).sort((a, b) => stretch.indexOf(a) - stretch.indexOf(b));
  });
  return [...values.slice(0, 1), ...turns.flat(), ...values.slice(-1)];
}
