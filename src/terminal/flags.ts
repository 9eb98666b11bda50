/** The command's flags as they were typed, and the reading of their values. */

import { plainDigits } from "../core/amounts.ts";
import { checkChoice, type MustBe } from "../core/checks.ts";
import { defaultName } from "../core/names.ts";
import { Refusal } from "../core/refusal.ts";
import { checkSeed } from "../core/seed.ts";
import { quote } from "../core/text.ts";
import { listed } from "../messages/formats.ts";

const MAX_PORT = 65_535;

export interface PlayFlags {
  players?: string[];
  auto?: boolean;
  seed?: string;
  faces?: string[];
  save?: string;
  json?: boolean;
  /** These three reach only a game that lists them among its options. */
  bet?: string;
  games?: string;
  coins?: string[];
}

export interface SimulateFlags extends PlayFlags {
  trials?: string;
  csv?: boolean;
}

export function mustBe(what: string): MustBe {
  return ({ choices, given }) => `${what} must be ${listed(choices, "or")}, not ${given}.`;
}

/** The names after --players, for a game that seats any of these numbers. */
export function namesIn({ players }: PlayFlags, seats: readonly number[]): string[] {
  const names = players ?? Array.from({ length: Math.min(...seats) }, (_, seat) => defaultName(seat));
  checkChoice(names.length, seats, mustBe("The number of names after --players"));
  return names;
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
