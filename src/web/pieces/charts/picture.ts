/** What a chart shows, and the same in words and as CSV. */

import type { VNode } from "preact";
import { plainDigits } from "../../../core/amounts.ts";
import { type Seat, sum } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/chart.ts";
import { finePercent } from "../../../i18n/formats.ts";
import { csvRecord } from "../../../table/csv.ts";
import type { Bin } from "../../../table/tally.ts";

export interface Bar extends Bin {
  /** For a label in words: what a CSV file calls it, whatever the language. */
  english?: string;
  /** Whose colour it has. */
  seat?: Seat;
  /** Stands under the bar. */
  emblem?: VNode;
}

export interface Picture {
  /** Names for the CSV file and its first column. Programs read them, so they are alike in every language. */
  csv: { file: string; column: string };
  chartLabel: string;
  tableLabel: string;
  /** What the bars stand for: "Total". */
  axis: string;
  /** How the counts came about. */
  source: "simulated" | "thrown" | "played";
  bars: Bar[];
  /** Draws each count as a dot, while there is room. The top dot of the `marked` bar stands out. */
  dots?: { marked?: number };
}

export function totalCount({ bars }: Picture): number {
  return sum(bars.map(({ count }) => count));
}

/** One bar's numbers, in words. */
export function reading(picture: Picture, { label, exact = 0, count }: Bar): string {
  const all = totalCount(picture);
  const theory = { axis: picture.axis, label, exact: finePercent(exact) };
  if (all === 0) return say.exactReading(theory);
  return say.reading({ ...theory, source: picture.source, share: finePercent(count / all), count, all });
}

export function csvOf(picture: Picture): string {
  const all = totalCount(picture);
  const rows = picture.bars.map(({ label, english = plainDigits(label), exact = 0, count }) => [
    english,
    exact,
    count,
    all > 0 ? count / all : "",
  ]);
  return [[picture.csv.column, "exact", "count", "share"], ...rows]
    .map((row) => `${csvRecord(row)}\n`)
    .join("");
}
