/** The terminal as a whole, while people play at it. */
const { stdin, stdout } = process;

const CTRL_C = 3;
const CTRL_D = 4;

/** Thrown out of a prompt or an animation when the players leave. */
export class Leaving extends Error {}

/** Aborted by Ctrl-C, the end of input or a signal. A process has one terminal, so there is one of these. */
export const leave = new AbortController();

/** Runs `play` until it ends or the players leave, and hands the terminal back as it was. */
export async function atTerminal(play: () => Promise<void>): Promise<void> {
  // A terminal that gives its size as zero would get prompts one letter wide.
  stdout.columns ||= 80;
  stdout.rows ||= 24;

  // In raw mode these keys are plain bytes, and the prompts would wait for ever after Ctrl-D.
  const onKeys = (keys: Buffer): void => {
    if (keys.includes(CTRL_C) || keys.includes(CTRL_D)) leave.abort();
  };
  const onClosed = (): void => leave.abort();
  // Back from Ctrl-Z, readline pauses the input and leaves it to us to go on.
  const onContinued = (): void => void setImmediate(() => stdin.resume());
  stdin.on("data", onKeys).on("end", onClosed).on("error", onClosed);
  process.on("SIGCONT", onContinued);
  try {
    await play();
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
  } finally {
    process.off("SIGCONT", onContinued);
    stdin.off("data", onKeys).setRawMode(false).pause();
  }
}

/** Swallows what is typed until the next prompt, so that steady tapping cannot skip a result. */
export function ignoreKeys(): void {
  stdin.setRawMode(true).resume();
}

export function checkStillHere(): void {
  if (leave.signal.aborted) throw new Leaving();
}
