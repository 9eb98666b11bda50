import "./chart.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plainDigits } from "../../../core/amounts.ts";
import * as say from "../../../i18n/compiled/chart.ts";
import { stepFor } from "../../../table/tally.ts";
import { DotPlot, dotLayout } from "./dot-plot.tsx";
import { type Bar, type Picture, reading, totalCount } from "./picture.ts";
import { Plot } from "./plot.tsx";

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
        <span class="exact">{dots ? say.exactFor(dots) : say.exact()}</span>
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
  return bars.reduce((best, bar) => ((bar.exact ?? 0) > (best.exact ?? 0) ? bar : best));
}
