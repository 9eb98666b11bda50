import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { animate, between, isCalm } from "../platform/motion.ts";
import { notify } from "../shell/notices.tsx";
import { cue } from "../ui/sound.ts";
import { finale } from "./stage.tsx";
import type { Step } from "./table-link.ts";

const PIECES = Array.from({ length: 72 }, (_, index) => index);
const CELEBRATION_MS = 1700;

/** Celebrates a win, once, when it appears. */
export function Confetti(): VNode {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    cue("fanfare");
    for (const piece of ref.current?.children ?? [])
      animate(piece, isCalm() ? [] : burst(), CELEBRATION_MS * between(0.7, 1));
  }, []);

  return (
    <div ref={ref} class="confetti">
      {PIECES.map((piece) => (
        <i key={piece} />
      ))}
    </div>
  );
}

function burst(): Keyframe[] {
  const [x, rise, turn] = [between(-48, 48), between(8, 52), between(-900, 900)];
  const at = (part: number, y: number): string =>
    `translate(${x * part}vw,${y}vh) rotate3d(1,.6,.8,${turn * part}deg)`;
  return [
    { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(.1,.8,.4,1)" },
    { transform: at(0.75, -rise), opacity: 1, offset: 0.35, easing: "ease-in" },
    { transform: at(1.1, 55 - rise), opacity: 0.9, offset: 0.95 },
    { transform: at(1.1, 62 - rise), opacity: 0 },
  ];
}

/** Celebrates a new best at the table that ended with `step`, unless the players have moved on. */
export function cheer(step: Step, write: () => string): void {
  if (finale.value !== step) return;
  notify("cheer", () => ({ text: write(), kind: "cheer" }));
  const stop = finale.watch((next) => {
    if (next === step) return;
    stop();
    notify("cheer", null);
  });
}
