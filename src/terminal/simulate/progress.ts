import type { Trial } from "../../core/study.ts";
import { grouped } from "../../i18n/formats.ts";

const { stderr } = process;

/** A run that is over sooner needs no progress. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Passes the batches on, and keeps a line on standard error up to date if that is a terminal. */
export function* withProgress(batches: Iterable<Trial[]>, trials: number): Generator<Trial[]> {
  if (!stderr.isTTY || process.env.TERM === "dumb") return yield* batches;
  const started = performance.now();
  let drawn: number | undefined;
  let played = 0;
  try {
    for (const batch of batches) {
      played += batch.length;
      const now = performance.now();
      if (now > (drawn === undefined ? started + QUIET_MS : drawn + REDRAW_MS)) {
        drawn = now;
        // A line that wraps could not be drawn over.
        const room = (stderr.columns || Number.POSITIVE_INFINITY) - 1;
        stderr.write(CLEAR_LINE + lineOf(played, trials, now - started).slice(0, room));
      }
      yield batch;
    }
  } finally {
    if (drawn !== undefined) stderr.write(CLEAR_LINE);
  }
}

function lineOf(played: number, trials: number, ms: number): string {
  const done = `${grouped(played)} of ${grouped(trials)} trials (${Math.floor((played / trials) * 100)}%)`;
  return `Played ${done} in ${Math.round(ms / 1000)} s. Ctrl-C stops.`;
}
