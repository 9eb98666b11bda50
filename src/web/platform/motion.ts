/** Every animation that play waits for starts here, so that one place knows when the table is at rest. */
import { preferences } from "./preferences.ts";

const QUICK = 0.6;
/** How long past its end an animation may take to report, as on a page that is not being drawn. */
const GRACE_MS = 300;

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
const running = new Set<Animation>();

/** Whether the player wants nothing to fly. */
export function isCalm(): boolean {
  return lessMotion.matches;
}

let tempo = 1;

/** Lets a table with many turns to show take only this part of the usual time. */
export function setTempo(part: number): void {
  tempo = part;
}

/** A time in milliseconds, shortened by the quick setting or the table's tempo. */
export function paced(ms: number): number {
  return ms * Math.min(tempo, preferences.value.quick ? QUICK : 1);
}

export function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

/** Starts an animation that `rested` waits for. With no element, it is a pause. */
export function animate(
  element: Element | null | undefined,
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  ms: number,
  { delay = 0, ...options }: EffectTiming = {},
): Animation {
  const timing = { ...options, duration: paced(ms), delay: paced(delay) };
  const animation = new Animation(new KeyframeEffect(element ?? null, keyframes, timing));
  running.add(animation);
  animation.onfinish = animation.oncancel = () => running.delete(animation);
  animation.play();
  return animation;
}

export function pause(ms: number): void {
  animate(null, [], ms);
}

/** Lets the screen draw what has changed, and waits for the motion that this starts. */
export async function rested(): Promise<void> {
  // Preact draws in a microtask that is already queued.
  await Promise.resolve();
  const animations = [...running];
  if (animations.length > 0 && !document.hidden) {
    const ends = animations.map(({ effect }) => Number(effect?.getComputedTiming().endTime));
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, Math.max(...ends) + GRACE_MS);
      Promise.allSettled(animations.map(({ finished }) => finished)).then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }
  for (const animation of animations) {
    if (animation.playState === "running") animation.finish();
    running.delete(animation);
  }
}

/** From the middle of one element to the middle of another, in pixels. */
export function wayBetween(from: Element, to: Element): { x: number; y: number } {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  return { x: b.x + b.width / 2 - a.x - a.width / 2, y: b.y + b.height / 2 - a.y - a.height / 2 };
}
