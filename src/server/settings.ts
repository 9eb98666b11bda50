/** The server's limits and times. docs/hosting.md explains each. */
import { rangeOf, readAmount } from "../core/amounts.ts";

const MAX_SETTING = 1_000_000;

const DEFAULTS = {
  /** A whole school behind one router. */
  connectionsPerAddress: 2000,
  /** A new class counts as a table. */
  tablesPerHour: 300,
  messagesPerSecond: 50,
  watchersPerTable: 100,
  pupilsPerClass: 500,
  resultsPerClass: 20_000,
  /** A day of play without a break. A match is held in memory, and sent whole to a newcomer. */
  movesPerMatch: 20_000,
  /** Longer than a tunnel or a phone call keeps a player offline. */
  patienceSeconds: 180,
  /** How long a table or class with no visitor stays in memory. */
  restSeconds: 300,
  /** How long a table with no visitor stays in the database, in days on which a server ran. */
  keepDays: 30,
};

/** A class outlasts the summer holidays, unless SIXFOLD_KEEP_DAYS sets one term for all. */
const CLASS_KEEP_DAYS = 120;

export type Settings = typeof DEFAULTS & { classKeepDays: number };

/** Each default gives way to an environment variable: `keepDays` to SIXFOLD_KEEP_DAYS. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const settings = { ...DEFAULTS };
  for (const key of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
    const name = `SIXFOLD_${key.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
    const text = env[name];
    if (text) settings[key] = readAmount(text, rangeOf(name), MAX_SETTING);
  }
  return { ...settings, classKeepDays: env.SIXFOLD_KEEP_DAYS ? settings.keepDays : CLASS_KEEP_DAYS };
}
