/** `sixfold simulate`: plays many trials, and prints them as rows, as JSON or as a summary. */

import { rangeOf, readAmount } from "../core/amounts.ts";
import { meanOf, type Trial } from "../core/study.ts";
import { grouped } from "../i18n/formats.ts";
import { batches } from "../table/simulation.ts";
import { Tally } from "../table/tally.ts";
import type { SimulateFlags } from "./flags.ts";
import type { TerminalGame } from "./game.ts";
import { matchOf, unattended } from "./match.ts";
import { print, printJson, write } from "./output.ts";
import { summary } from "./summary.ts";

const DEFAULT_TRIALS = 10_000;
const MAX_TRIALS = 100_000_000;

const { stderr } = process;

/** A run that is over sooner needs no progress. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

const USUAL_NAMES = { columns: "rolls", mean: "meanRolls" };

/** It has nothing to save, so Ctrl-C is left to end it at once. */
export async function simulate(game: TerminalGame, flags: SimulateFlags): Promise<void> {
  const match = unattended(matchOf(game, flags), flags);
  const { setup } = match.plan;
  const { figures = {} } = game;
  const { columns, mean } = figures.names ?? USUAL_NAMES;
  const trials =
    flags.trials === undefined ? DEFAULT_TRIALS : readAmount(flags.trials, rangeOf("--trials"), MAX_TRIALS);
  const all = batches(match, trials);

  // A line of progress would get in the way of rows on the same screen.
  const isOnScreen = flags.csv && process.stdout.isTTY;
  const played = isOnScreen ? all : withProgress(all, trials);
  if (flags.csv) return printCsv(columns, played);

  const tally = new Tally(setup.players.length);
  for (const batch of played) tally.add(batch);
  const counts = { trials: tally.trials, wins: tally.wins, [mean]: meanOf(tally.lengths) };
  if (flags.json) await printJson({ ...counts, ...figures.json?.(tally) });
  else await print(summary(match, figures, tally));
}

/** A batch is played only when the one before is written, so a slow reader costs no memory. */
async function printCsv(columns: string, played: Iterable<Trial[]>): Promise<void> {
  await print([`trial,winner,${columns}`]);
  let trial = 0;
  for (const batch of played) {
    if (!(await write(batch.map((result) => rowOf(++trial, result)).join("")))) return;
  }
}

function rowOf(trial: number, { winner, length, end }: Trial): string {
  // toFixed avoids V8's cache of number strings, which a million trial numbers would fill with garbage.
  return `${trial.toFixed(0)},${winner ?? ""},${length}${end ? `,${end.totals},${end.money}` : ""}\n`;
}

/** Passes the batches on, and keeps a line on standard error up to date if that is a terminal. */
function* withProgress(batches: Iterable<Trial[]>, trials: number): Generator<Trial[]> {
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
