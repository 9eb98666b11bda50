import { readAmount } from "../../core/amounts.ts";
import { meanOf } from "../../core/distributions.ts";
import { Tally } from "../../simulation/tally.ts";
import { batches, type Trial } from "../../simulation/trials.ts";
import type { Plan } from "../../table/save.ts";
import { planOf, type SimulateFlags } from "../flags.ts";
import { matchOf } from "../match.ts";
import { print, printJson, write } from "../output.ts";
import { withProgress } from "./progress.ts";
import { summary } from "./summary.ts";

const DEFAULT_TRIALS = 10_000;
const MAX_TRIALS = 100_000_000;

const CSV_HEADERS = {
  "unique-six": "trial,winner,rolls",
  "dice-roller": "trial,winner,games,total_a,total_b,money_a,money_b",
};

/** `sixfold simulate`. It has nothing to save, so Ctrl-C is left to end it at once. */
export async function simulate(game: string, flags: SimulateFlags): Promise<void> {
  const { plan, bet, games = 1 } = matchOf(planOf(game, flags), flags);
  const terms = { plan, bet, games };
  const trials =
    flags.trials === undefined ? DEFAULT_TRIALS : readAmount(flags.trials, "--trials", MAX_TRIALS);

  // Rows that run down the screen are their own progress.
  const isOnScreen = flags.csv && process.stdout.isTTY;
  const played = isOnScreen ? batches(terms, trials) : withProgress(batches(terms, trials), trials);
  if (flags.csv) return printCsv(plan, played);

  const tally = new Tally();
  for (const batch of played) tally.add(batch);
  await (flags.json ? printJson(reportOf(plan, tally)) : print(summary(terms, tally)));
}

/** A batch is played only when the one before is written, so a slow reader costs no memory. */
async function printCsv({ game }: Plan, played: Iterable<Trial[]>): Promise<void> {
  await print([CSV_HEADERS[game]]);
  let trial = 0;
  for (const batch of played) {
    if (!(await write(batch.map((result) => rowOf(++trial, result)).join("")))) return;
  }
}

function rowOf(trial: number, { winner, length, end }: Trial): string {
  // V8 caches numbers that are turned into text in any other way, and a million of them swell the heap.
  return `${trial.toFixed(0)},${winner ?? ""},${length}${end ? `,${end.totals},${end.money}` : ""}\n`;
}

function reportOf({ game, setup }: Plan, { trials, wins, lengths }: Tally): object {
  const mean = game === "unique-six" ? "meanRolls" : "meanGames";
  return { trials, wins: wins.slice(0, setup.players.length), [mean]: meanOf(lengths) };
}
