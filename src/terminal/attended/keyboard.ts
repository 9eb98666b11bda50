/**
 * The keyboard, held in raw mode for as long as the command runs. Keys are passed on to each prompt, as prompts
 * that read the terminal themselves wait for ever after Ctrl-D, and crash when its window is closed.
 */
import { PassThrough, type Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

const { stdin, stdout } = process;

const CTRL_C = 3;
const CTRL_D = 4;
const CTRL_Z = 26;
/** A Ctrl-D that is typed before raw mode is on arrives as this byte. */
const EARLY_CTRL_D = 0;

export interface PromptIo {
  input: Readable;
  signal: AbortSignal;
}

/** Thrown out of a prompt when the players leave. */
class Leaving extends Error {}

/** Aborted by Ctrl-C, the end of input or a signal. A process has one terminal, so there is one of these. */
export const leave = new AbortController();

/** The open prompt's input. Between prompts keys are dropped, so that tapping cannot skip a result. */
let listener: PassThrough | undefined;

/** Runs `play` until it ends or the players leave, and hands the terminal back as it was. */
export async function atTerminal(play: () => Promise<void>): Promise<void> {
  // A terminal that gives its size as zero would get prompts one letter wide.
  stdout.columns ||= 80;
  stdout.rows ||= 24;

  const hangUp = (): void => leave.abort("SIGHUP");
  stdin.on("error", hangUp).on("end", hangUp).setRawMode(true);
  stdin.once("data", onFirstKeys).on("data", onKeys);
  try {
    await play();
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
  } finally {
    stdin.off("data", onKeys).setRawMode(false).pause();
  }
}

/**
 * Lends the keys to one prompt, beginning with those already `typed` for it.
 * Each prompt gets its own abort signal, as the prompts library never removes its listener.
 */
export async function lendKeys<T>(prompt: (io: PromptIo) => Promise<T>, typed = ""): Promise<T> {
  if (leave.signal.aborted) throw new Leaving();
  const own = new AbortController();
  const abort = (): void => own.abort(new Leaving());
  leave.signal.addEventListener("abort", abort);
  listener = new PassThrough();
  listener.write(typed);
  try {
    const answer = await prompt({ input: listener, signal: own.signal });
    own.signal.throwIfAborted();
    return answer;
  } finally {
    listener = undefined;
    leave.signal.removeEventListener("abort", abort);
  }
}

/** Lets a moment pass, in which keys are dropped. Leaving ends it like a prompt. */
export async function pause(ms: number): Promise<void> {
  await sleep(ms, undefined, { signal: leave.signal }).catch(() => {
    throw new Leaving();
  });
}

function onFirstKeys(keys: Buffer): void {
  if (keys.includes(EARLY_CTRL_D)) leave.abort();
}

function onKeys(keys: Buffer): void {
  if (keys.includes(CTRL_C) || keys.includes(CTRL_D)) leave.abort();
  else if (keys.includes(CTRL_Z)) suspend();
  else listener?.write(keys);
}

/** Stops the whole job, as the terminal would have, and goes on from here at `fg`. */
function suspend(): void {
  if (process.platform === "win32") return;
  stdin.setRawMode(false);
  process.kill(0, "SIGTSTP");
  stdin.setRawMode(true);
}
