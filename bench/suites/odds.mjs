/** The exact odds of the largest games, the solver, and a million simulated games beside a bare loop. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { measure, median } from "../measure.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const LIBRARY = new URL("../../dist/index.js", import.meta.url);

const LARGEST = {
  "5 dice and 5 rolls": "new DiceRoller({ dice: 5, rolls: 5 })",
  "a race": "new UniqueSix({ players: [{}, {}] })",
};

const SOLVED = [
  { name: "the defaults", setup: {}, bet: 25, atMost: 20 },
  { name: "5 dice, 5 rolls and a bet of 1", setup: { dice: 5, rolls: 5 }, bet: 1, atMost: 300 },
];

/** The same rows with no rules, no checks and no fair source of chance. */
const BARE_LOOP = `
  let rows = "trial,winner,rolls\\n";
  for (let trial = 1; trial <= 1e6; trial++) {
    let rolls = 0;
    for (let seen = 0; seen !== 63; rolls++) seen |= 1 << (Math.random() * 6);
    rows += trial + ",0," + rolls + "\\n";
    if (trial % 4000 === 0) process.stdout.write(rows), (rows = "");
  }`;

export default async function* odds() {
  for (const [name, game] of Object.entries(LARGEST)) {
    const value = median(Array.from({ length: 11 }, () => firstCall(game)));
    yield { name: `odds of ${name}, first call`, value, unit: "µs", atMost: 5000 };
  }

  for (const { name, setup, bet, atMost } of SOLVED) {
    const runs = Array.from({ length: 7 }, () => solve(setup, bet));
    const typical = (key) => median(runs.map((run) => run[key]));
    yield { name: `advice on ${name}, first call`, value: typical("first"), unit: "ms", atMost };
    yield { name: `advice on ${name}, memory`, value: typical("mb"), unit: "MB", atMost: 50 };
    yield {
      name: `advice on ${name}, later calls (95th percentile)`,
      value: typical("later") * 1000,
      unit: "µs",
      atMost: 1000,
    };
  }

  const days = Array.from({ length: 31 }, (_, day) => puzzles(`2027-01-${String(day + 1).padStart(2, "0")}`));
  yield { name: "today's five, first call", value: median(days), unit: "ms" };
  yield { name: "today's five, slowest day of a month", value: Math.max(...days), unit: "ms", atMost: 300 };

  const solo = (trials, ...more) => [CLI, "simulate", "unique-six", "--csv", "--trials", trials, ...more];
  const commands = [
    ["--eval", BARE_LOOP],
    solo("100000"),
    solo("1000000"),
    solo("1000000", "--seed", "bench"),
  ];
  const [bare, tenth, million, seeded] = await measure(commands, 3);
  yield { name: "a million solo games as CSV, bare loop", value: bare.ms, unit: "ms" };
  yield { name: "a million solo games as CSV", value: million.ms, unit: "ms", atMost: 5000 };
  yield { name: "a million solo games as CSV, seeded", value: seeded.ms, unit: "ms", aim: 5000 };
  yield { name: "100,000 games, peak memory", value: tenth.mb, unit: "MB" };
  yield { name: "a million games, peak memory", value: million.mb, unit: "MB", atMost: tenth.mb * 1.1 };
}

/** In a new process, where nothing is compiled yet: the command never makes a second call. */
function firstCall(game) {
  const code = `
    import { DiceRoller, odds, UniqueSix } from "${LIBRARY}";
    const view = ${game}.view();
    const started = performance.now();
    odds(view);
    const taken = performance.now() - started;
    console.log(String(taken * 1000));`;
  return printedBy(code);
}

/** A match of ten games under both rules, in a new process. `later` is the 95th percentile of the other calls. */
function solve(setup, bet) {
  return printedBy(`
    import { advice, DiceRoller, seededChance } from "${LIBRARY}";
    const setup = { ...${JSON.stringify(setup)}, houseRules: ["rethrow", "double"], length: 10 };
    const game = new DiceRoller(setup, seededChance("bench"));
    const play = (move) => game.apply(game.decide(move));
    play({ type: "bet", seat: 0, amount: ${bet} });
    play({ type: "throw", seat: 0 });
    const before = process.memoryUsage().rss;
    const times = [];
    for (let view = game.view(); view.phase !== "over"; view = game.view()) {
      const started = performance.now();
      const [best] = advice(view);
      times.push(performance.now() - started);
      play(best?.move ?? { type: view.phase === "tied" ? "flip" : "throw", seat: view.turn });
    }
    const first = times.shift();
    const later = times.sort((a, b) => a - b)[Math.floor(0.95 * (times.length - 1))];
    console.log(JSON.stringify({ first, later, mb: (process.memoryUsage().rss - before) / 1e6 }));`);
}

function puzzles(day) {
  return printedBy(`
    import { puzzlesOf } from "${new URL("games/dice-roller/puzzles.js", LIBRARY)}";
    const started = performance.now();
    puzzlesOf("${day}");
    console.log(String(performance.now() - started));`);
}

function printedBy(code) {
  return JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "--eval", code], { encoding: "utf8" }),
  );
}
