import type { VNode } from "preact";
import { percent } from "../../../i18n/formats.ts";
import { stepFor } from "../../../table/tally.ts";
import type { Bar } from "./picture.ts";

/** Room above the exact picture, so that the scale holds still while games come near it. */
const HEADROOM = 1.25;
/** Room above the highest bar, for its figure. */
const FIGURE_ROOM = 1.16;

interface Props {
  bars: Bar[];
  chosen: Bar;
  /** All the counts together, which are drawn as 100%. */
  pile: number;
  isFew: boolean;
}

/** Exact chances as outlines, and counts as bars. It is laid out in percent, so that its text never stretches. */
export function Plot({ bars, chosen, pile, isFew }: Props): VNode {
  const chances = bars.map(({ exact = 0 }) => exact);
  const top = Math.max(
    HEADROOM * Math.max(...chances),
    ...bars.map(({ count }) => (count / pile) * FIGURE_ROOM),
  );
  const exactWidth = isFew ? 0.76 : 1;
  const isEmpty = bars.every(({ count }) => count === 0);

  const y = (share: number): string => inPercent(1 - share / top);
  const box = (column: number, share: number, width: number): object => ({
    x: inPercent((column + (1 - width) / 2) / bars.length),
    y: y(share),
    width: inPercent(width / bars.length),
    height: inPercent(share / top),
  });

  return (
    <>
      <svg aria-hidden="true">
        <rect class="chosen" {...box(bars.indexOf(chosen), top, 1)} />
        {gridOf(top).map((mark) => (
          <svg key={mark} y={y(mark / 100)} aria-hidden="true">
            <line x2="100%" />
            <text>{percent(mark / 100)}</text>
          </svg>
        ))}
        {bars.map(({ label, seat, count, exact = 0 }, column) => (
          <g key={label} data-seat={seat}>
            {count > 0 && <rect class="counted" {...box(column, count / pile, exactWidth * 0.72)} />}
            {isFew && (
              <text
                class="share"
                x={inPercent((column + 0.5) / bars.length)}
                y={y(Math.max(exact, count / pile))}
              >
                {percent(isEmpty ? exact : count / pile)}
              </text>
            )}
          </g>
        ))}
      </svg>
      <svg class="outline" viewBox={`0 0 ${bars.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path
          d={outlineOf(
            chances.map((chance) => 1 - chance / top),
            exactWidth,
          )}
        />
      </svg>
    </>
  );
}

function inPercent(share: number): string {
  return `${(share * 100).toFixed(3)}%`;
}

/** The round percentages that get a line: quarters, in a tall chart. */
function gridOf(top: number): number[] {
  const highest = Math.min(top, 1) * 100;
  const step = highest < 60 ? stepFor(highest, 6) : 25;
  return Array.from({ length: Math.floor(highest / step) + 1 }, (_, line) => line * step);
}

/** Bars of full width share one outline, like a skyline. */
function outlineOf(tops: number[], width: number): string {
  if (width === 1) return `M0 1${tops.map((top) => `V${top}h1`).join("")}V1`;
  return tops.map((top, column) => `M${column + (1 - width) / 2} 1V${top}h${width}V1`).join("");
}
