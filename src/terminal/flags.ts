/** The command's flags as they were typed, and the reading of their values. */

import { plainDigits } from "../core/amounts.ts";
import { checkChoice, type MustBe } from "../core/checks.ts";
import type { Definition, Setup } from "../core/game.ts";
import { defaultName, readNames } from "../core/names.ts";
import { Refusal } from "../core/refusal.ts";
import { checkSeed } from "../core/seeded.ts";
import { quote } from "../core/text.ts";
import { LEVELS, type Level } from "../core/types.ts";
import { count, listed } from "../i18n/formats.ts";

const MAX_PORT = 65_535;

export interface GameOption {
  flags: string;
  help: string;
  /** The commands that take it, besides the game's own. */
  alsoFor?: ("odds" | "simulate")[];
}

export const COMPUTER_OPTION: GameOption = {
  flags: "--computer <levels...>",
  help: `give the last seats to the computer, a level each: ${listed(LEVELS, "or")}`,
  alsoFor: ["odds", "simulate"],
};

export interface PlayFlags {
  players?: string[];
  auto?: boolean;
  seed?: string;
  faces?: string[];
  save?: string;
  json?: boolean;
  /** The rest reach only a game that lists them among its options. */
  houseRules?: string[];
  computer?: string[];
  money?: string[];
  dice?: string;
  rolls?: string;
  length?: string;
  bet?: string;
  games?: string;
  coins?: string[];
}

export interface SimulateFlags extends PlayFlags {
  trials?: string;
  csv?: boolean;
}

export interface ReplayFlags {
  json?: boolean;
  csv?: boolean;
  review?: boolean;
}

export function mustBe(what: string): MustBe {
  return ({ choices, given }) => `${what} must be ${listed(choices, "or")}, not ${given}.`;
}

/** The names after --players, for a game that seats any of these numbers. */
export function namesIn(flags: PlayFlags, seats: readonly number[]): string[] {
  const computers = levelsIn(flags).length;
  const fewest = computers > 0 ? Math.max(2, computers) : 1;
  const length = seats.find((number) => number >= fewest) ?? Math.max(...seats);
  const names = flags.players ?? Array.from({ length }, (_, seat) => defaultName(seat));
  if (computers > 0 && names.length === 1) {
    const advice = "so name its seat too: --players Ann Robo --computer easy";
    throw new Refusal("bad-setup", `--computer takes the last of the --players, ${advice}`);
  }
  checkChoice(names.length, seats, mustBe("The number of names after --players"));
  if (computers > names.length) {
    const cause = `--computer has ${count(computers, "level")}, and there are only ${count(names.length, "seat")}`;
    throw new Refusal("bad-setup", `${cause}. Give one level for each seat that it plays.`);
  }
  return names;
}

/** The setup of a game that takes only names. */
export function usualSetup({ forms, fields }: Definition, flags: PlayFlags): Setup {
  const seats = forms.flatMap((form) => form.seats);
  const players = readNames(namesIn(flags, seats)).map((name) => ({ name }));
  return { mode: "shared", players, ...(fields.setup.starts && { starts: 0 }) };
}

export function levelsIn({ computer }: PlayFlags): Level[] {
  return computer ? readWords(computer, LEVELS, "A level after --computer") : [];
}

/** What --house-rules adds to a setup: each rule once, in the game's own order. */
export function houseRulesIn<T extends string>(
  { houseRules }: PlayFlags,
  known: readonly T[],
): { houseRules?: T[] } {
  if (!houseRules) return {};
  const given = readWords(houseRules, known, "A rule after --house-rules");
  return { houseRules: known.filter((rule) => given.includes(rule)) };
}

/** Gives the last seats to the computer, or where a level is missing, to a person. */
export function withComputers<S extends Setup>(setup: S, levels: readonly (Level | undefined)[]): S {
  const players = setup.players.map(({ name, computer: _former, ...terms }, seat, { length }) => {
    const computer = levels[seat - (length - levels.length)];
    return { name, ...(computer && { computer }), ...terms };
  });
  const people = players.filter(({ computer }) => !computer).length;
  return { ...setup, mode: people < 2 && people < players.length ? "computer" : "shared", players };
}

/** Reads one or more known words, in any letter case, wherever their hyphens and with any usual separator. */
function readWords<T extends string>(typed: string[], known: readonly T[], what: string): T[] {
  let text = typed.join(" ").normalize("NFKC").toLowerCase();
  for (const word of known) {
    const letters = [...word.replaceAll("-", "")].join("[\\s_\\p{Pd}]?");
    text = text.replace(new RegExp(letters, "gu"), word);
  }
  const words = text.split(/(?:[\s,;+&/|、]|\band\b)+/).filter(Boolean);
  return (words.length > 0 ? words : [text]).map((word) => checkChoice(word, known, mustBe(what)));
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

export function readChoice(
  typed: string | undefined,
  choices: readonly number[],
  flag: string,
): number | undefined {
  return typed === undefined ? undefined : checkChoice(numberIn(typed) ?? typed, choices, mustBe(flag));
}

function numberIn(typed: string): number | undefined {
  const digits = plainDigits(typed).trim();
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}

export function seeding(seed: string | undefined): { seed?: string; round?: number } {
  // Most likely a shell variable that is not set. A link takes an empty seed for none.
  if (seed === "") throw new Refusal("bad-setup", "--seed is empty. Give it any text, or leave it out.");
  return seed === undefined ? {} : { seed: checkSeed(seed), round: 1 };
}
