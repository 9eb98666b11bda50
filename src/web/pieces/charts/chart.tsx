/** A bar chart of counts against exact chances, and the same numbers as a table and a CSV file. */
import "./chart.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plainDigits } from "../../../core/amounts.ts";
import * as say from "../../../i18n/compiled/chart.ts";
import { finePercent, grouped, percent } from "../../../i18n/formats.ts";
import { stepFor } from "../../../table/tally.ts";
import { download } from "../../ui/download.ts";
import { DotPlot, dotLayout } from "./dot-plot.tsx";
import { type Bar, csvOf, hasAny, inPercent, type Picture, reading, totalCount } from "./picture.ts";
import { StripedTable } from "./striped-table.tsx";

/** Up to this many bars stand apart, each with its figure on top. */
const FEW_BARS = 6;

/** A picture with its legend, and the numbers of the bar that is pointed at. */
export function Chart({ picture }: { picture: Picture }): VNode {
  const { chartLabel, bars } = picture;
  const isFew = bars.length <= FEW_BARS;
  const dots = picture.dots && dotLayout(picture);

  const [pointed, point] = useState<string>();
  const chosen = bars.find(({ label }) => label === pointed) ?? (isFew ? (bars[0] as Bar) : likeliest(bars));
  const pointAt = (index: number): void => point(bars[index]?.label ?? pointed);
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pointAt(Math.floor(((clientX - left) / width) * bars.length));
  };

  return (
    <div class={isFew ? "bar-chart few" : dots ? "bar-chart dots" : "bar-chart"}>
      <p class="legend" aria-hidden="true">
        {hasAny(picture, "exact") && <span class="exact">{dots ? say.exactFor(dots) : say.exact()}</span>}
        {hasAny(picture, "simulated") && <span class="simulated">{say.counts({ source: "simulated" })}</span>}
        <span class="counted" data-seat={chosen.seat}>
          {say.counts(picture)}
        </span>
      </p>
      <div class="plot" onPointerMove={follow} onPointerDown={follow}>
        {dots ? (
          <DotPlot picture={picture} chosen={chosen} layout={dots} />
        ) : (
          <Plot bars={bars} chosen={chosen} pile={Math.max(1, totalCount(picture))} isFew={isFew} />
        )}
        {/* A slider gives keyboards and screen readers a way from bar to bar that they already know. */}
        <input
          type="range"
          aria-label={chartLabel}
          aria-valuetext={reading(picture, chosen)}
          max={bars.length - 1}
          value={bars.indexOf(chosen)}
          onInput={(event) => pointAt(event.currentTarget.valueAsNumber)}
        />
      </div>
      <Ticks bars={bars} />
      <p class="reading">{reading(picture, chosen)}</p>
    </div>
  );
}

/** Under each bar its emblem, or under every few a round number. */
function Ticks({ bars }: { bars: Bar[] }): VNode {
  const step = stepFor(bars.length, 11);
  return (
    <div class="ticks" aria-hidden="true">
      {bars.map(({ label, emblem }) => (
        <span
          key={label}
          class={!emblem && Number.parseInt(plainDigits(label), 10) % (2 * step) ? "minor" : undefined}
        >
          {emblem ?? (Number.parseInt(plainDigits(label), 10) % step === 0 && label)}
        </span>
      ))}
    </div>
  );
}

function likeliest(bars: Bar[]): Bar {
  return bars.reduce((best, bar) => ((bar.exact ?? bar.count) > (best.exact ?? best.count) ? bar : best));
}

/** Room above the highest exact chance, so that the scale holds still while the counts approach it. */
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
function Plot({ bars, chosen, pile, isFew }: Props): VNode {
  const chances = bars.map(({ exact = 0 }) => exact);
  const tallest = Math.max(
    HEADROOM * Math.max(...chances),
    ...bars.map(({ count, simulated = 0 }) => Math.max(count / pile, simulated) * FIGURE_ROOM),
  );
  const top = tallest || 1;
  const exactWidth = isFew ? 0.76 : 1;
  const isEmpty = bars.every(({ count }) => count === 0);

  const y = (share: number): string => inPercent(1 - share / top);
  // A figure stands on its own bar, unless another's top edge would run through it.
  const figureHeight = (own: number, other: number): number =>
    other - own < top * (FIGURE_ROOM - 1) ? Math.max(own, other) : own;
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
        {bars.map(({ label, seat, count, exact = 0, simulated = 0 }, column) => (
          <g key={label} data-seat={seat}>
            {simulated > 0 && <rect class="simulated" {...box(column, simulated, exactWidth * 0.9)} />}
            {count > 0 && <rect class="counted" {...box(column, count / pile, exactWidth * 0.72)} />}
            {isFew && (exact > 0 || !isEmpty) && (
              <text
                class="share"
                x={inPercent((column + 0.5) / bars.length)}
                y={y(figureHeight(isEmpty ? exact : count / pile, Math.max(exact, simulated)))}
              >
                {percent(isEmpty ? exact : count / pile)}
              </text>
            )}
          </g>
        ))}
      </svg>
      {chances.some(Boolean) && (
        <svg class="outline" viewBox={`0 0 ${bars.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path
            d={outlineOf(
              chances.map((chance) => 1 - chance / top),
              exactWidth,
            )}
          />
        </svg>
      )}
    </>
  );
}

/** The round percentages that get a line: fifths, in a tall chart. */
function gridOf(top: number): number[] {
  const highest = Math.min(top, 1) * 100;
  const step = highest < 60 ? stepFor(highest, 6) : 20;
  return Array.from({ length: Math.floor(highest / step) + 1 }, (_, line) => line * step);
}

/** Bars of full width share one outline, like a skyline. */
function outlineOf(tops: number[], width: number): string {
  if (width === 1) return `M0 1${tops.map((top) => `V${top}h1`).join("")}V1`;
  return tops.map((top, column) => `M${column + (1 - width) / 2} 1V${top}h${width}V1`).join("");
}

/** A chart's numbers: as a table, and as a file. */
export function TextForm({ picture }: { picture: Picture }): VNode {
  const [isOpen, setOpen] = useState(false);
  const save = (): void => download(`sixfold-${picture.csv.file}.csv`, csvOf(picture), "text/csv");
  return (
    <div class="text-form">
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? say.hideTable() : say.showTable()}
      </button>
      <button type="button" onClick={save}>
        {say.downloadCsv()}
      </button>
      {isOpen && <Numbers picture={picture} />}
    </div>
  );
}

export function Numbers({ picture }: { picture: Picture }): VNode {
  const all = totalCount(picture);
  const ifAny = (series: "exact" | "simulated", cell: string): string[] =>
    hasAny(picture, series) ? [cell] : [];
  const headings = [
    picture.axis,
    ...ifAny("exact", say.exact()),
    say.counts(picture),
    say.share(),
    ...ifAny("simulated", say.counts({ source: "simulated" })),
  ];
  const rows = picture.bars.map(({ label, exact = 0, count, simulated = 0 }) => [
    label,
    ...ifAny("exact", finePercent(exact)),
    grouped(count),
    all > 0 ? finePercent(count / all) : "–",
    ...ifAny("simulated", finePercent(simulated)),
  ]);
  return <StripedTable label={picture.tableLabel} headings={headings} rows={rows} />;
}
