import { sum } from "../../core/types.ts";
import { finePercent, grouped } from "../../i18n/formats.ts";
import { type Bin, type Range, stepFor } from "../../table/tally.ts";

/** A histogram fits one screen. */
const MOST_ROWS = 32;
const LONGEST_BAR = 40;
const PART_BLOCKS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A row for each bin: its count, its share, its exact chance where that is known, and a bar. */
export function histogram(heading: string, bins: Bin[]): string[] {
  const most = Math.max(...bins.map(({ count }) => count));
  const [headings, ...rows] = aligned([[heading, ...bins.map(({ label }) => label)], ...figuresOf(bins)]);
  const bars = bins.map(({ count }, row) => `${rows[row]}  ${barOf(count / most)}`.trimEnd());
  return [headings as string, ...bars];
}

/** The same figures with the labels last, so that no name can upset the columns. */
export function winners(bins: Bin[]): string[] {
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
