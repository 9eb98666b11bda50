/** Every sound, made with Web Audio in the voice of the current theme. */

import { between } from "../platform/motion.ts";
import { preferences } from "../platform/preferences.ts";
import { themeNumber, themeValue } from "./themes/themes.ts";

const VOLUME = 0.22;
/** A running audio device costs power, so it sleeps this long after the last sound. */
const SLEEP_AFTER_MS = 400;

/** Each tune's notes, in semitones above the theme's key, and the seconds between them. */
const TUNES = {
  flip: { notes: [19, 31], step: 0.04 },
  chink: { notes: [31, 36, 31], step: 0.07 },
  payout: { notes: [12, 16, 19, 24], step: 0.09 },
  tie: { notes: [5, 6, 5, 6], step: 0.11 },
  double: { notes: [0, 12, 0, 12], step: 0.08 },
  found: { notes: [7, 12], step: 0.09 },
  repeat: { notes: [-7, -10], step: 0.11 },
  fanfare: { notes: [0, 4, 7, 12, 7, 12, 16, 19, 24], step: 0.12 },
};

export type Sound = keyof typeof TUNES | "clack";

/** How long a phone buzzes with a sound, in milliseconds. */
const BUZZES: Partial<Record<Sound, number[]>> = { clack: [10], chink: [15], fanfare: [40, 60, 40, 60, 120] };

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;
let quietAt = 0;
let sleeper: ReturnType<typeof setTimeout> | undefined;

function wake(): void {
  if (!audio || audio.state === "closed") audio = new AudioContext();
  stayAwake(audio, 0);
}

/** Drops every sound that is still to come. */
function hush(): void {
  audio?.close().catch(() => {});
  audio = undefined;
}

function play(sound: Sound, delay: number, strength: number): void {
  // Nothing sounds or buzzes before the first press.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const buzz = BUZZES[sound];
  if (buzz && strength > 0.4) setTimeout(() => navigator.vibrate?.(buzz), delay);
  if (!audio) return;

  const at = audio.currentTime + delay / 1000;
  const seconds = sound === "clack" ? clack(audio, at, strength) : tune(audio, at, TUNES[sound]);
  stayAwake(audio, delay + seconds * 1000);
}

function stayAwake(context: AudioContext, ms: number): void {
  if (context.state !== "running") context.resume().catch(() => {});
  quietAt = Math.max(quietAt, performance.now() + ms + SLEEP_AFTER_MS);
  clearTimeout(sleeper);
  sleeper = setTimeout(() => context.suspend().catch(() => {}), quietAt - performance.now());
}

/** A die strikes the tray: a short tone and a burst of noise, never twice at the same pitch. */
function clack(context: AudioContext, at: number, strength: number): number {
  const hz = themeNumber("clack-hz") * between(0.85, 1.2);
  const seconds = themeNumber("clack-ms") / 1000;
  tone(context, hz, at, seconds, strength * 0.6);

  hiss ??= whiteNoise(context);
  const burst = new AudioBufferSourceNode(context, { buffer: hiss });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hz * 3, Q: 1.5 });
  burst.connect(band).connect(envelope(context, at, 0.04, strength * themeNumber("clack-noise") * 2));
  burst.start(at);
  return seconds;
}

function tune(context: AudioContext, at: number, { notes, step }: { notes: number[]; step: number }): number {
  const key = themeNumber("key-hz");
  const ring = 0.35;
  for (const [index, note] of notes.entries())
    tone(context, key * 2 ** (note / 12), at + index * step, ring, 0.5);
  return notes.length * step + ring;
}

function tone(context: AudioContext, frequency: number, at: number, seconds: number, strength: number): void {
  const type = themeValue("wave") as OscillatorType;
  const oscillator = new OscillatorNode(context, { type, frequency });
  // A square wave sounds far louder than the others.
  oscillator.connect(envelope(context, at, seconds, type === "square" ? strength / 3 : strength));
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

function envelope(context: AudioContext, at: number, seconds: number, strength: number): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(strength * VOLUME, at + 0.003);
  node.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  node.connect(context.destination);
  return node;
}

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 20, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => between(-1, 1)));
  return buffer;
}

/** Plays a sound in `delay` milliseconds, at a strength from 0 to 1. */
export function cue(sound: Sound, delay = 0, strength = 1): void {
  unlessMuted(() => play(sound, delay, strength));
}

export function listenForSound(): void {
  preferences.watch(({ muted }) => muted && hush());
  // Browsers let sound start, or come back, only within a press.
  addEventListener("click", () => unlessMuted(wake), true);
}

function unlessMuted(sound: () => void): void {
  try {
    if (!preferences.value.muted) sound();
  } catch {
    // A device with no audio plays in silence.
  }
}
