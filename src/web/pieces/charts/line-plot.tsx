import type { VNode } from "preact";
import type { Seat } from "../../../core/types.ts";
import { grouped } from "../../../i18n/formats.ts";
import { type Range, stepFor } from "../../../table/tally.ts";
import { inPercent } from "./picture.ts";

/** A longer line is drawn through every few of its later points. */
const MOST_POINTS = 500;

interface Props {
  /** A line's first value stands at the start of `x`, and each other one further on. Its `kind` is its class. */
  lines: { kind: string; seat?: Seat; values: number[] }[];
  x: Range;
  /** It is widened to round numbers. */
  y: Range;
  isLogarithmic?: boolean;
  /** An exact value, which is drawn right across. */
  level?: number;
}

/** Lines that each end in a dot. */
export function LinePlot({ lines, x, y, isLogarithmic, level }: Props): VNode {
  const step = stepFor(y.to - y.from, 4);
  const bottom = Math.floor(y.from / step) * step;
  const top = Math.max(bottom + step, Math.ceil(y.to / step) * step);
  const down = (value: number): number => (top - value) / (top - bottom);
  const across = (at: number): number =>
    isLogarithmic ? Math.log(at) / Math.log(x.to) : (at - x.from) / (x.to - x.from);
  const marks = isLogarithmic
    ? marksOf(0, Math.log10(x.to), 1).map((power) => 10 ** power)
    : marksOf(x.from, x.to, stepFor(x.to, 5));
  const pointsOf = (values: number[]): string => {
    const every = Math.ceil(values.length / MOST_POINTS);
    return values
      .flatMap((value, at) => (at > MOST_POINTS && at % every ? [] : `${across(x.from + at)},${down(value)}`))
      .join(" ");
  };
  return (
    <div class="bar-chart lines" aria-hidden="true">
      <div class="plot">
        <svg aria-hidden="true">
          {marksOf(bottom, top, step).map((mark) => (
            <svg key={mark} y={inPercent(down(mark))} aria-hidden="true">
              <line x2="100%" />
              <text>{grouped(mark)}</text>
            </svg>
          ))}
          {marks.map((mark) => (
            <text key={mark} class="mark" x={inPercent(across(mark))} y="100%">
              {grouped(mark)}
            </text>
          ))}
          {lines.map(
            ({ kind, seat, values }, nth) =>
              values.length > 0 && (
                <g key={nth} class={kind} data-seat={seat}>
                  <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                    <polyline points={pointsOf(values)} />
                  </svg>
                  <circle
                    r="0.25em"
                    cx={inPercent(across(x.from + values.length - 1))}
                    cy={inPercent(down(values.at(-1) as number))}
                  />
                </g>
              ),
          )}
          {level !== undefined && (
            <line class="level" x2="100%" y1={inPercent(down(level))} y2={inPercent(down(level))} />
          )}
        </svg>
      </div>
    </div>
  );
}

/** The multiples of `step` in a range. */
export function marksOf(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, nth) => (first + nth) * step);
}
