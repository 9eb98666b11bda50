/** What a chart shows, and the same in words and as CSV. */

import type { VNode } from "preact";
import { plainDigits } from "../../../core/amounts.ts";
import { type Seat, sum } from "../../../core/types.ts";
import type { Experiment } from "../../../experiments/experiment.ts";
import * as say from "../../../i18n/compiled/chart.ts";
import { finePercent } from "../../../i18n/formats.ts";
import { csvRecord } from "../../../table/csv.ts";
import { type Bin, binsOf, type Range } from "../../../table/tally.ts";

export interface Bar extends Bin {
  /** For a label in words: what a CSV file calls it, whatever the language. */
  english?: string;
  /** Whose colour it has. */
  seat?: Seat;
  /** Its share of the simulated trials, which are drawn apart from the counted ones. */
  simulated?: number;
  /** Stands under the bar. */
  emblem?: VNode | string;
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

interface Showing {
  /** Without it, the picture holds no exact chance, so that nothing made from it can tell one. */
  isRevealed: boolean;
  /** An outcome whose latest trial stands out. */
  marked?: number;
  /** How many simulated trials had each outcome. */
  simulated?: readonly number[];
  shown?: Range;
}

/** How many trials of an experiment had each outcome. */
export function pictureOf(experiment: Experiment, counts: readonly number[], showing: Showing): Picture {
  const { words, exact, csv, spellings } = experiment;
  const { isRevealed, marked, simulated = [], shown = experiment.shown } = showing;
  const apart = binsOf(simulated, shown, exact);
  const bars = binsOf(counts, shown, exact).map((bin, column): Bar => {
    const word = spellings && words.outcome(shown.from + column);
    return {
      ...bin,
      ...(word && { label: word, emblem: word }),
      exact: isRevealed ? bin.exact : undefined,
      simulated: simulated.length > 0 ? (apart[column] as Bin).count / sum(simulated) : undefined,
      seat: 1,
    };
  });
  return {
    csv,
    chartLabel: say.chartOf({ name: words.name() }),
    tableLabel: say.tableOf({ name: words.name() }),
    axis: words.axis(),
    source: "played",
    bars,
    dots: spellings ? undefined : { marked: marked && Math.min(marked, shown.to) - shown.from },
  };
}

export function hasAny({ bars }: Picture, series: "exact" | "simulated"): boolean {
  return bars.some((bar) => bar[series] !== undefined);
}

/** A length in a chart. */
export function inPercent(share: number): string {
  return `${(share * 100).toFixed(3)}%`;
}

export function totalCount({ bars }: Picture): number {
  return sum(bars.map(({ count }) => count));
}

/** One bar's numbers, in words. */
export function reading(picture: Picture, { label, exact = 0, count }: Bar): string {
  const all = totalCount(picture);
  if (!hasAny(picture, "exact")) return say.countReading({ axis: picture.axis, label, count, all });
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
