/** What `simulate` prints for a person: histograms of the trials, beside the exact values. */
import { formOf, nameAt, type View } from "../core/game.ts";
import { meanOf } from "../core/study.ts";
import { sum } from "../core/types.ts";
import { count, finePercent, grouped } from "../i18n/formats.ts";
import type { MatchTerms } from "../table/simulation.ts";
import { type Bin, type Range, stepFor, type Tally } from "../table/tally.ts";
import type { Figures, Match } from "./game.ts";
import { tableFor } from "./match.ts";
import { spaced } from "./output.ts";

/** A histogram fits one screen. */
const MOST_ROWS = 32;
const LONGEST_BAR = 40;
const PART_BLOCKS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

export function summary(match: Match, figures: Figures, tally: Tally): string[] {
  const { definition, view } = tableFor(match).position();
  const title = formOf(definition, view.players.length).title();
  const paragraphs = figures.summary?.(view, tally, match) ?? [
    [`${count(tally.trials, "trial")} of ${title}.`],
    wins(view, tally),
    [mean("rolls", tally.lengths)],
  ];
  return spaced(paragraphs);
}

/** Says how well each seat is played, where there is something to choose. */
export function levels({ plan: { setup } }: MatchTerms): string {
  const seats = setup.players.map(({ computer = "perfect" }, seat) => `${nameAt(setup, seat)} ${computer}`);
  return `Levels: ${seats.join(", ")}.`;
}

export function wins(view: View, { trials, wins }: Tally, exact?: number[]): string[] {
  const bins = wins.map((count, seat) => ({ label: nameAt(view, seat), count, exact: exact?.[seat] }));
  const draws = trials - sum(wins);
  return winners(draws > 0 ? [...bins, { label: "(a draw)", count: draws }] : bins);
}

export function mean(what: string, counts: number[], exact?: number): string {
  return `Mean ${what}: ${meanOf(counts).toFixed(2)}${exact === undefined ? "" : ` (exact: ${exact.toFixed(2)})`}.`;
}

/** A row for each bin: its count, its share, its exact chance where that is known, and a bar. */
export function histogram(heading: string, bins: Bin[]): string[] {
  const most = Math.max(...bins.map(({ count }) => count));
  const [headings, ...rows] = aligned([[heading, ...bins.map(({ label }) => label)], ...figuresOf(bins)]);
  const bars = bins.map(({ count }, row) => `${rows[row]}  ${barOf(count / most)}`.trimEnd());
  return [headings as string, ...bars];
}

/** The same figures with the labels last, so that a name's width cannot shift the columns. */
function winners(bins: Bin[]): string[] {
  const labels = ["winner", ...bins.map(({ label }) => label)];
  return aligned(figuresOf(bins)).map((figures, row) => `${figures}  ${labels[row]}`);
}

/** These outcomes in the narrowest bins that fit the screen. */
export function fitted(from: number, to: number): Range {
  return { from, to, width: stepFor(to - from + 1, MOST_ROWS) };
}

function figuresOf(bins: Bin[]): string[][] {
  const trials = sum(bins.map(({ count }) => count));
  const chances = bins.flatMap(({ exact }) => (exact === undefined ? [] : finePercent(exact)));
  return [
    ["trials", ...bins.map(({ count }) => grouped(count))],
    ["share", ...bins.map(({ count }) => finePercent(count / trials))],
    ...(chances.length > 0 ? [["exact", ...chances]] : []),
  ];
}

/** Turns columns into rows of text, flush right. */
function aligned(columns: string[][]): string[] {
  const padded = columns.map((cells) => {
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padStart(width));
  });
  return (padded[0] ?? []).map((_, row) => padded.map((cells) => cells[row]).join("  "));
}

function barOf(share: number): string {
  const parts = Math.ceil(share * LONGEST_BAR * PART_BLOCKS.length);
  return "█".repeat(Math.floor(parts / PART_BLOCKS.length)) + PART_BLOCKS[parts % PART_BLOCKS.length];
}
