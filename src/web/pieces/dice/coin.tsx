import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COINS, type Coin } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/coin.ts";
import { animate, isCalm, paced } from "../../platform/motion.ts";
import { cue } from "../../ui/sound.ts";

const FLIP_MS = 1250;
const RIM_LAYERS = [-2, -1, 0, 1, 2];
const EMBLEMS: Record<Coin, string> = {
  heads: "M3 17 1 5l6 5 5-8 5 8 6-5-2 12z",
  tails: "m12 0 3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z",
};

interface Props {
  /** The side that is up, or null while the coin stands on its edge. */
  side: Coin | null;
  isFlying: boolean;
}

export function TossedCoin({ side, isFlying }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (isFlying && ref.current) flip(ref.current, side === "tails" ? 180 : 0);
  }, [isFlying]);

  const label = side && !isFlying ? say.coinShows({ coin: side }) : say.coin();
  return (
    <div ref={ref} class={`coin ${side ?? "on-edge"}`} role="img" aria-label={label}>
      <div class="disc">
        {RIM_LAYERS.map((layer) => (
          <div key={layer} class="rim" style={{ "--layer": layer }} />
        ))}
        {COINS.map((name) => (
          <div key={name} class={`coin-side ${name}`}>
            <svg viewBox="0 0 24 19" aria-hidden="true">
              <path d={EMBLEMS[name]} />
            </svg>
            <span>{say.coinSide({ coin: name })}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

function flip(coin: HTMLElement, rest: number): void {
  const disc = coin.firstElementChild;
  const turned = (degrees: number): Keyframe => ({ transform: `rotateX(${rest + degrees}deg)` });
  cue("flip");
  cue("chink", paced(FLIP_MS) * 0.74);
  if (isCalm()) {
    const turns = [180, 0, 180, 0].map((degrees) => ({ ...turned(degrees), easing: "step-end" }));
    animate(disc, turns, FLIP_MS);
    return;
  }
  animate(
    disc,
    [turned(-2160), { ...turned(0), offset: 0.74 }, turned(34), turned(-18), turned(8), turned(0)],
    FLIP_MS,
  );
  animate(
    coin,
    {
      transform: ["none", "translateY(-1.5em) scale(1.9)", "none", "translateY(-.14em)", "none", "none"],
      offset: [0, 0.37, 0.74, 0.82, 0.9, 1],
      easing: ["ease-out", "ease-in", "ease-out", "ease-in"],
    },
    FLIP_MS,
  );
}
