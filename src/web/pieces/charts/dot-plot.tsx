import type { VNode } from "preact";
import { grouped } from "../../../i18n/formats.ts";
import { stepFor } from "../../../table/tally.ts";
import { type Bar, hasAny, type Picture, totalCount } from "./picture.ts";

/** The curve is drawn for at least this many games, as for a handful it would lie flat. */
const FEWEST_GAMES = 30;
const FEWEST_ROWS = 6;
/** A pile stands so many abreast that its dots stay as large as can be in a chart of about this shape. */
const WIDTH_TO_HEIGHT = 1.4;
const MOST_ABREAST = 3;
const HEADROOM = 1.15;

interface Layout {
  /** How many games the curve is drawn for. */
  games: number;
  abreast: number;
  rows: number;
}

/** How the dots fit, or nothing if they would be too small to see. */
export function dotLayout(picture: Picture): Layout | undefined {
  const games = Math.max(FEWEST_GAMES, totalCount(picture));
  const tallest = Math.max(
    ...picture.bars.map(({ count, exact = 0, simulated = 0 }) =>
      Math.max(count, Math.max(exact, simulated) * games * HEADROOM),
    ),
  );
  const abreast = Math.max(1, Math.ceil(Math.sqrt((tallest * WIDTH_TO_HEIGHT) / picture.bars.length)));
  if (abreast > MOST_ABREAST) return undefined;
  return { games, abreast, rows: Math.max(FEWEST_ROWS, Math.ceil(tallest / abreast)) };
}

interface Props {
  picture: Picture;
  chosen: Bar;
  layout: Layout;
}

/** A dot for each game, piled under the curve of the counts to expect. */
export function DotPlot({ picture, chosen, layout }: Props): VNode {
  const { bars, dots } = picture;
  const { games, abreast, rows } = layout;
  const top = rows * abreast;
  const step = stepFor(top, 6);
  const marks = Array.from({ length: Math.floor(top / step) }, (_, line) => (line + 1) * step);
  const heightOf = (share = 0): number => 1 - (share * games) / top;
  // A last bar such as "36+" holds all that lies beyond it, and so is no point of the line.
  const points = bars
    .filter(({ label }) => !label.endsWith("+"))
    .map(({ exact }, column) => `${column + 0.5} ${heightOf(exact)}`);
  const line = hasAny(picture, "exact") && `M0 1L${points.join(" ")}`;
  return (
    <>
      <svg aria-hidden="true">
        {marks.map((mark) => (
          <svg key={mark} y={`${100 - (100 * mark) / top}%`} aria-hidden="true">
            <line x2="100%" />
            <text>{grouped(mark)}</text>
          </svg>
        ))}
      </svg>
      <svg class="under" viewBox={`0 0 ${bars.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        {line && <path d={`${line}V1z`} />}
        {bars.map(
          ({ label, simulated }, column) =>
            simulated !== undefined && (
              <rect
                key={label}
                class="simulated"
                x={column + 0.06}
                width={0.88}
                y={heightOf(simulated)}
                height={1 - heightOf(simulated)}
              />
            ),
        )}
      </svg>
      <div class="piles" style={{ "--columns": bars.length, "--rows": rows, "--abreast": abreast }}>
        {bars.map((bar, column) => (
          <div key={bar.label} class={bar === chosen ? "pointed" : undefined} data-seat={bar.seat}>
            {Array.from({ length: bar.count }, (_, dot) => (
              <i key={dot} class={column === dots?.marked && dot === bar.count - 1 ? "marked" : undefined} />
            ))}
          </div>
        ))}
      </div>
      {line && (
        <svg class="outline" viewBox={`0 0 ${bars.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={line} />
        </svg>
      )}
    </>
  );
}
