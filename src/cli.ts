#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { Refusal } from "./core/refusal.ts";
import { listed } from "./i18n/formats.ts";
import type { ServeOptions } from "./server/serve.ts";
import { type PlayFlags, readPort, type SimulateFlags } from "./terminal/flags.ts";
import { GAME_IDS, TERMINAL_GAMES, terminalGame } from "./terminal/games/index.ts";
import { commaHint, examples, refuseBareNames, refuseGuessedCommand } from "./terminal/help.ts";
import { printOdds } from "./terminal/odds.ts";
import { aside, printable, warn } from "./terminal/output.ts";
/** The `sixfold` command. The server is loaded only by `serve`, so that the other commands start quickly. */
import { play } from "./terminal/play.ts";
import { replayFiles } from "./terminal/replay.ts";
import { simulate } from "./terminal/simulate.ts";

const FAILURE = 1;
const WRONG_INPUT = 2;

const JSON_OPTION = ["--json", "print the result as JSON"] as const;

const { version, description } = JSON.parse(
  readFileSync(new URL("../package.json", import.meta.url), "utf8"),
);

const program = new Command("sixfold")
  .description(description)
  .version(version)
  .addHelpText("after", examples(GAME_IDS.map((id) => TERMINAL_GAMES[id].example)))
  .showHelpAfterError("Add --help to see the commands and options.")
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  // "--players Ann,Bo" is one valid name, but two were most likely meant.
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

for (const [id, game] of Object.entries(TERMINAL_GAMES)) {
  const { description, players, options = [] } = game;
  const command = program.command(id).description(description).option("--players <names...>", players);
  for (const { flags, help } of options) command.option(flags, help);
  withPlayOptions(command).action((flags: PlayFlags) => play(game, flags));
}

program
  .command("replay")
  .description("check saved games against the rules, and print them")
  .argument("<file...>", "files from --save, or exported from the browser")
  .addOption(new Option("--csv", "print a row for each player in each game").conflicts(["json", "review"]))
  .addOption(new Option("--review", "tell luck from choices, and name the costliest").conflicts("json"))
  .option(...JSON_OPTION)
  .action(replayFiles);

withGameOptions(aboutGame("odds"))
  .description("compute the exact odds of a game")
  .option("--faces <list...>", "the faces thrown so far in one game: 2,5,3,3")
  .option(...JSON_OPTION)
  .action((id: string, flags: PlayFlags) => printOdds(terminalGame(id, flags), flags));

withGameOptions(aboutGame("simulate").option("--trials <n>", "how many times to play (default: 10,000)"))
  .description("play a game many times, and set the results beside the exact odds")
  .option("--seed <text>", "the same text always gives the same trials")
  .addOption(new Option("--csv", "print one row for each trial").conflicts("json"))
  .option(...JSON_OPTION)
  .action((id: string, flags: SimulateFlags) => simulate(terminalGame(id, flags), flags));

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
    .argument("<game>", listed(GAME_IDS, "or"))
    .option("--players <names...>", "the names, as for the game's own command");
}

/** Adds what any game takes for this command. Games may share an option. */
function withGameOptions(command: Command): Command {
  for (const { flags, help, alsoFor } of GAME_IDS.flatMap((id) => TERMINAL_GAMES[id].options ?? [])) {
    if (!alsoFor?.some((name) => name === command.name())) continue;
    const shared = command.options.find((option) => option.flags === flags);
    if (!shared) command.option(flags, help);
    else if (shared.description !== help) shared.description += `; or ${help}`;
  }
  return command;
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
