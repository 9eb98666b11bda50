/** The way to make a sound. The synthesiser comes after the page, and play never waits for it. */

import { afterFirstPaint } from "../../platform/lazy.tsx";
import { preferences } from "../../platform/preferences.ts";
import type * as Synth from "./synth.ts";

let synth: typeof Synth | undefined;

/** Plays a sound in `delay` milliseconds, at a strength from 0 to 1. */
export function cue(sound: Synth.Sound, delay = 0, strength = 1): void {
  withSynth((loaded) => loaded.play(sound, delay, strength));
}

export function listenForSound(): void {
  let loading: Promise<unknown> | undefined;
  const load = (): void => {
    if (preferences.value.muted) synth?.hush();
    else
      loading ??= import("./synth.ts").then((loaded) => (synth = loaded)).catch(() => (loading = undefined));
  };
  afterFirstPaint().then(load);
  preferences.watch(load);

  // Browsers let sound start, or come back, only within a press.
  const wake = (): void => {
    load();
    withSynth((loaded) => loaded.wake());
  };
  addEventListener("click", wake, true);
}

function withSynth(use: (loaded: typeof Synth) => void): void {
  try {
    if (synth && !preferences.value.muted) use(synth);
  } catch {
    // A device with no audio plays in silence.
  }
}
