/** Results go to standard output, and messages to standard error. */
import { CONTROLS } from "../core/text.ts";

const CHUNK_LENGTH = 65_536;

// A failed write is handled where it is made. Unheard, it would also end the process with a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Prints lines as fast as they are read, and stops quietly when the reader leaves, as `head` does. */
export async function print(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!(await write(chunk))) return;
    chunk = "";
  }
  await write(chunk);
}

/** Paragraphs as lines, with an empty one between. */
export function spaced(paragraphs: string[][]): string[] {
  return paragraphs.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

export function printJson(result: unknown): Promise<void> {
  return print([JSON.stringify(result)]);
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Says what only a person needs to hear, so that logs and scripts are spared it. */
export function aside(message: string | undefined): void {
  if (message && process.stderr.isTTY) warn(message);
}

/** A message may repeat a path or an argument, which must not steer the terminal. */
export function printable(message: string): string {
  return message.replace(CONTROLS, (control) => (control === "\n" ? control : "\ufffd"));
}

/** Gives false once nobody reads any more. */
export function write(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE") resolve(!error);
      else reject(new Error(`The output could not be written: ${error.message}`));
    });
  });
}
