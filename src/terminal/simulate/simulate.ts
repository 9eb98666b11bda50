import { rangeOf, readAmount } from "../../core/amounts.ts";
import type { Trial } from "../../core/study.ts";
import { meanOf } from "../../core/study.ts";
import { batches } from "../../table/simulation.ts";
import { Tally } from "../../table/tally.ts";
import type { SimulateFlags } from "../flags.ts";
import { figuresOf } from "../games/index.ts";
import { print, printJson, write } from "../output.ts";
import { matchOf, unattended } from "../read-match.ts";
import { withProgress } from "./progress.ts";
import { summary } from "./summary.ts";

const DEFAULT_TRIALS = 10_000;
const MAX_TRIALS = 100_000_000;

const USUAL_NAMES = { columns: "rolls", mean: "meanRolls" };

/** `sixfold simulate`. It has nothing to save, so Ctrl-C is left to end it at once. */
export async function simulate(game: string, flags: SimulateFlags): Promise<void> {
  const match = unattended(await matchOf(game, flags), flags);
  const { setup } = match.plan;
  const figures = await figuresOf(game);
  const { columns, mean } = figures.names ?? USUAL_NAMES;
  const trials =
    flags.trials === undefined ? DEFAULT_TRIALS : readAmount(flags.trials, rangeOf("--trials"), MAX_TRIALS);
  const all = batches(match, trials);

  // Rows that run down the screen are their own progress.
  const isOnScreen = flags.csv && process.stdout.isTTY;
  const played = isOnScreen ? all : withProgress(all, trials);
  if (flags.csv) return printCsv(columns, played);

  const tally = new Tally(setup.players.length);
  for (const batch of played) tally.add(batch);
  const counts = { trials: tally.trials, wins: tally.wins, [mean]: meanOf(tally.lengths) };
  if (flags.json) await printJson({ ...counts, ...figures.json?.(tally) });
  else await print(await summary(match, figures, tally));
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
  // V8 caches numbers that are turned into text in any other way, and a million of them swell the heap.
  return `${trial.toFixed(0)},${winner ?? ""},${length}${end ? `,${end.totals},${end.money}` : ""}\n`;
}
