/** The command's flags as they were typed, and the reading of their values. */
import { plainDigits, readAmount } from "../core/amounts.ts";
import { checkChoice } from "../core/checks.ts";
import { defaultName, readNames } from "../core/names.ts";
import { Refusal } from "../core/refusal.ts";
import { checkSeed } from "../core/seed.ts";
import { quote } from "../core/text.ts";
import { perSeat } from "../core/words.ts";
import { DEFAULTS, DICE_CHOICES, MAX_MONEY, ROLL_CHOICES, termsOf } from "../games/dice-roller/setup.ts";
import type { Plan } from "../table/save.ts";
import { commaHint } from "./guesses.ts";

const MAX_PORT = 65_535;
const GAMES = ["dice-roller", "unique-six"] as const;
const DICE_ROLLER_ONLY = ["money", "dice", "rolls", "bet", "games"] as const;

export interface PlayFlags {
  players?: string[];
  auto?: boolean;
  seed?: string;
  faces?: string[];
  save?: string;
  json?: boolean;
}

export interface DiceRollerFlags extends PlayFlags {
  money?: string[];
  dice?: string;
  rolls?: string;
  bet?: string;
  games?: string;
  coins?: string[];
}

export interface SimulateFlags extends DiceRollerFlags {
  trials?: string;
  csv?: boolean;
}

export type DiceRollerPlan = Extract<Plan, { game: "dice-roller" }>;

/** The plan for a command that is told its game by an argument. */
export function planOf(game: string, flags: DiceRollerFlags): Plan {
  if (checkChoice(game, GAMES, "The game") === "dice-roller") return diceRollerPlan(flags);
  const foreign = DICE_ROLLER_ONLY.find((flag) => flags[flag] !== undefined);
  if (foreign) throw new Refusal("bad-setup", `--${foreign} belongs to dice-roller, not to unique-six.`);
  return uniqueSixPlan(flags);
}

export function uniqueSixPlan({ players = [defaultName(0)], seed }: PlayFlags): Plan {
  checkChoice(players.length, [1, 2], "The number of names after --players");
  const entrants = readNames(players).map((name) => ({ name }));
  return { game: "unique-six", setup: { mode: "shared", players: entrants, starts: 0, ...seeding(seed) } };
}

export function diceRollerPlan(flags: DiceRollerFlags): DiceRollerPlan {
  const { players: names = perSeat(defaultName), money = [String(DEFAULTS.money)] } = flags;
  const hint = commaHint(names);
  if (hint) throw new Refusal("bad-setup", hint);
  checkChoice(names.length, [2], "The number of names after --players");
  checkChoice(money.length, [1, 2], "The number of amounts after --money");
  const amounts = money.map((typed) => readAmount(typed, "--money", MAX_MONEY));
  const { mode, players, dice, rolls } = termsOf({
    players: names.map((name, seat) => ({ name, money: amounts[seat] ?? amounts[0] })),
    dice: readChoice(flags.dice, DICE_CHOICES, "--dice"),
    rolls: readChoice(flags.rolls, ROLL_CHOICES, "--rolls"),
  });
  return { game: "dice-roller", setup: { mode, players, dice, rolls, ...seeding(flags.seed) } };
}

export function readPort(typed: string): number {
  const port = numberIn(typed);
  if (port !== undefined && port <= MAX_PORT) return port;
  throw new Refusal("bad-setup", `--port must be a whole number from 0 to ${MAX_PORT}, not ${quote(typed)}.`);
}

/** Whether somebody is at a terminal, and wants to be asked for each move. */
export function isAttended({ auto, json }: PlayFlags): boolean {
  return !auto && !json && Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

function readChoice(typed: string | undefined, choices: readonly number[], flag: string): number | undefined {
  return typed === undefined ? undefined : checkChoice(numberIn(typed) ?? typed, choices, flag);
}

function numberIn(typed: string): number | undefined {
  const digits = plainDigits(typed).trim();
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}

function seeding(seed: string | undefined): { seed?: string; round?: number } {
  // Most likely a shell variable that is not set. A link takes an empty seed for none.
  if (seed === "") throw new Refusal("bad-setup", "--seed is empty. Give it any text, or leave it out.");
  return seed === undefined ? {} : { seed: checkSeed(seed), round: 1 };
}
