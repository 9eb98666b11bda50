#!/usr/bin/env node
/** The `sixfold` command. Each subcommand loads its code only when it runs, to start quickly. */
import { readFileSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { Refusal } from "./core/refusal.ts";
import { DEFAULTS } from "./games/dice-roller/setup.ts";
import type { ServeOptions } from "./server/serve.ts";
import { type DiceRollerFlags, type PlayFlags, readPort, type SimulateFlags } from "./terminal/flags.ts";
import { commaHint, refuseBareNames, refuseGuessedCommand } from "./terminal/guesses.ts";
import { aside, printable, warn } from "./terminal/output.ts";

const FAILURE = 1;
const WRONG_INPUT = 2;

const EXAMPLES = `
Examples:
  sixfold                                 play in the browser
  sixfold dice-roller                     play a match here
  sixfold unique-six --players Ann Bo     race for six faces
  sixfold dice-roller --auto --games 20 --save match.json
  sixfold replay match.json
  sixfold odds dice-roller --faces 2,5,3,3
  sixfold simulate unique-six --trials 100000`;

/** The options that several commands have. */
const OPTIONS = {
  money: ["--money <amounts...>", `one amount for both players, or one each (default: ${DEFAULTS.money})`],
  dice: ["--dice <n>", `dice per player, 1 to 5 (default: ${DEFAULTS.dice})`],
  rolls: ["--rolls <n>", `rolls per game: 1, 3 or 5 (default: ${DEFAULTS.rolls})`],
  bet: ["--bet <n>", "the opening bet (default: a quarter of the poorer player's money)"],
  games: ["--games <n>", "how many games to play at most (default when unattended: 1)"],
  json: ["--json", "print the result as JSON"],
} as const;

const { version, description } = JSON.parse(
  readFileSync(new URL("../package.json", import.meta.url), "utf8"),
);

const program = new Command("sixfold")
  .description(description)
  .version(version)
  .addHelpText("after", EXAMPLES)
  .showHelpAfterError("Add --help to see the commands and options.")
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  // One player with a comma in their name is a sound call, but rarely the one that was meant.
  .hook("postAction", (_, command) => aside(commaHint(command.opts().players)))
  .exitOverride();

program
  .command("serve")
  .description("serve the app and open it in a browser (the default)")
  .option("--port <n>", "the port to listen on; 0 takes a free one (default: 6166)", readPort)
  .option("--host <host>", "the address to listen on (default: this computer only)")
  .option("--no-open", "do not open a browser")
  .option("--database <place>", "where online tables are kept: a SQLite file, or postgres://…")
  .option("--trust-proxy", "take a client's address from the proxy's headers")
  .action(async (flags: ServeOptions) => {
    const { serve } = await import("./server/serve.ts");
    await serve(flags);
  });

withPlayOptions(
  program
    .command("unique-six")
    .description("roll a die until all six faces have come up, alone or as a race")
    .option("--players <names...>", "one name, or two for a race"),
).action(async (flags: PlayFlags) => {
  const { uniqueSix } = await import("./terminal/unique-six.ts");
  await uniqueSix(flags);
});

withPlayOptions(
  program
    .command("dice-roller")
    .description("bet on the higher total, for two players")
    .option("--players <names...>", "two names")
    .option(...OPTIONS.money)
    .option(...OPTIONS.dice)
    .option(...OPTIONS.rolls)
    .option(...OPTIONS.bet)
    .option(...OPTIONS.games)
    .option("--coins <list...>", "the flips that settle ties in --faces: heads,tails,…"),
).action(async (flags: DiceRollerFlags) => {
  const { diceRoller } = await import("./terminal/dice-roller.ts");
  await diceRoller(flags);
});

program
  .command("replay")
  .description("check a saved game against the rules, and print it")
  .argument("<file>", "a file from --save, or one exported from the browser")
  .option(...OPTIONS.json)
  .action(async (file: string, flags: { json?: boolean }) => {
    const { replayFile } = await import("./terminal/replay.ts");
    await replayFile(file, flags);
  });

aboutGame("odds")
  .description("compute the exact odds of a game")
  .option(...OPTIONS.dice)
  .option(...OPTIONS.rolls)
  .option("--faces <list...>", "the faces thrown so far in one game: 2,5,3,3")
  .option(...OPTIONS.json)
  .action(async (game: string, flags: DiceRollerFlags) => {
    const { printOdds } = await import("./terminal/odds.ts");
    await printOdds(game, flags);
  });

aboutGame("simulate")
  .description("play a game many times, and set the results beside the exact odds")
  .option("--trials <n>", "how many times to play (default: 10,000)")
  .option(...OPTIONS.money)
  .option(...OPTIONS.dice)
  .option(...OPTIONS.rolls)
  .option(...OPTIONS.bet)
  .option(...OPTIONS.games)
  .option("--seed <text>", "the same text always gives the same trials")
  .addOption(new Option("--csv", "print one row for each trial").conflicts("json"))
  .option(...OPTIONS.json)
  .action(async (game: string, flags: SimulateFlags) => {
    const { simulate } = await import("./terminal/simulate/simulate.ts");
    await simulate(game, flags);
  });

try {
  const args = process.argv.slice(2);
  refuseGuessedCommand(args);
  await program.parseAsync(withDefaultCommand(args), { from: "user" });
} catch (error) {
  process.exitCode = report(error);
}

function aboutGame(name: string): Command {
  return program
    .command(name)
    .argument("<game>", "dice-roller or unique-six")
    .option("--players <names...>", "two names, or one for Unique Six alone");
}

function withPlayOptions(command: Command): Command {
  return command
    .allowExcessArguments()
    .hook("preAction", () => refuseBareNames(command.name(), command.args))
    .option("--auto", "play without asking")
    .addOption(new Option("--seed <text>", "the same text always gives the same dice").conflicts("faces"))
    .option("--faces <list...>", "the faces in the order thrown: 2,5,3,3,…")
    .option("--save <file>", "write the game to a file, for replay")
    .option("--json", "play without asking, and print the result as JSON");
}

/** Commander's own default command would take a mistyped command for an argument of `serve`. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const startsWithOption = first === undefined || first.startsWith("-");
  return startsWithOption && first !== "--help" && first !== "-h" ? ["serve", ...args] : args;
}

/** Says what went wrong, unless commander already has, and gives the exit status. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_INPUT;
  warn(`error: ${error instanceof Error ? error.message : String(error)}`);
  return error instanceof Refusal ? WRONG_INPUT : FAILURE;
}
