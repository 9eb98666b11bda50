/** What a chart shows, and the same in words and as CSV. */
import type { VNode } from "preact";
import { type Seat, sum } from "../../../core/words.ts";
import { grouped } from "../../../messages/formats.ts";
import { finePercent } from "../../../messages/percent.ts";
import type { Bin } from "../../../simulation/tally.ts";

export interface Bar extends Bin {
  /** Whose colour it has. */
  seat?: Seat;
  /** Stands under the bar. */
  emblem?: VNode;
}

export interface Picture {
  /** Names the chart, and its file. */
  name: string;
  /** What the bars stand for: "Total". */
  axis: string;
  /** How the counts came about: "Simulated". */
  counted: string;
  bars: Bar[];
}

export function totalCount({ bars }: Picture): number {
  return sum(bars.map(({ count }) => count));
}

/** "Total 21: exact 9.3%, simulated 9.1% (912 of 10,000)" */
export function reading(picture: Picture, { label, exact = 0, count }: Bar): string {
  const all = totalCount(picture);
  const theory = `${picture.axis}: ${label}. Exact ${finePercent(exact)}`;
  if (all === 0) return `${theory}.`;
  const share = `${finePercent(count / all)} (${grouped(count)} of ${grouped(all)})`;
  return `${theory}, ${picture.counted.toLowerCase()} ${share}.`;
}

/** No label is a player's own text, so none needs quoting. */
export function csvOf(picture: Picture): string {
  const all = totalCount(picture);
  const rows = picture.bars.map(({ label, exact = 0, count }) => [
    label,
    exact,
    count,
    all > 0 ? count / all : "",
  ]);
  return [[picture.axis.toLowerCase(), "exact", "count", "share"], ...rows].map((row) => `${row}\n`).join("");
}
