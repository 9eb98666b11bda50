/** Counting trials, and sorting the counts into a histogram. */
import type { Trial } from "../core/study.ts";
import { sum } from "../core/types.ts";
import { grouped } from "../i18n/formats.ts";

/** The results of trials, in memory that does not grow with their number. In each list, the index is the outcome. */
export class Tally {
  trials = 0;
  readonly wins: number[];
  /** The matches that each seat won by taking all the money. */
  readonly winsByRuin: number[];
  readonly lengths: number[] = [];
  /** The first seat's totals. */
  readonly totals: number[] = [];
  #gain = 0;

  constructor(seats: number) {
    this.wins = new Array<number>(seats).fill(0);
    this.winsByRuin = [...this.wins];
  }

  add(batch: readonly Trial[]): void {
    for (const { winner, length, end } of batch) {
      this.trials++;
      countIn(this.lengths, length);
      if (end) countIn(this.totals, end.totals[0] as number);
      this.#gain += end?.gain ?? 0;
      if (winner === null) continue;
      countIn(this.wins, winner);
      if (end?.money.includes(0)) countIn(this.winsByRuin, winner);
    }
  }

  /** The first seat's mean gain in a match. */
  get meanGain(): number {
    return this.#gain / this.trials;
  }

  /** The matches that ran out of games before anybody ran out of money. */
  get unfinished(): number {
    return this.trials - sum(this.winsByRuin);
  }
}

/** One bar of a histogram. */
export interface Bin {
  label: string;
  count: number;
  /** Its exact chance, where that is known. */
  exact?: number;
}

export interface Range {
  from: number;
  to: number;
  /** How many outcomes share a bin. */
  width?: number;
}

/** Sorts counts into bins. If `exact` goes on past the range, the last bin takes all the rest: "40+". */
export function binsOf(counts: readonly number[], { from, to, width = 1 }: Range, exact?: number[]): Bin[] {
  const bins: Bin[] = [];
  for (let first = from; first <= to; first += width) {
    const last = Math.min(first + width - 1, to);
    const isOpen = last === to && exact !== undefined && exact.length > to + 1;
    const within = (list: readonly number[]): number => sum(list.slice(first, isOpen ? undefined : last + 1));
    const upTo = last > first ? `–${grouped(last)}` : "";
    bins.push({
      label: grouped(first) + (isOpen ? "+" : upTo),
      count: within(counts),
      exact: exact && within(exact),
    });
  }
  return bins;
}

/** The smallest of 1, 2, 5, 10, 20… that covers `span` in at most this many steps: for an axis, or a bin's width. */
export function stepFor(span: number, mostSteps: number): number {
  return [1, 2, 5].find((step) => span <= step * mostSteps) ?? 10 * stepFor(span, 10 * mostSteps);
}

function countIn(counts: number[], outcome: number): void {
  while (counts.length <= outcome) counts.push(0);
  (counts[outcome] as number)++;
}
