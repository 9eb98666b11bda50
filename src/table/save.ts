/** The one format in which a match or race is kept: its setup and its log of moves. */
import type { Mode, MoveRecord, Seat } from "../rules/words.ts";

export const SAVE_FORMAT = "sixfold";
export const SAVE_VERSION = 1;
export const HISTORY_FORMAT = "sixfold-history";
export const HISTORY_VERSION = 1;

export interface Entrant {
  name: string;
  /** Company on screen. The rules never look at it. */
  character?: string;
}

interface CommonSetup {
  mode: Mode;
  seed?: string;
  /** Counts from 1, and goes with a seed. */
  round?: number;
}

/** Which game is played, and on what terms. */
export type Plan =
  | {
      game: "dice-roller";
      setup: CommonSetup & { players: (Entrant & { money: number })[]; dice: number; rolls: number };
    }
  | { game: "unique-six"; setup: CommonSetup & { players: Entrant[]; starts: Seat } };

export type Header = Plan & {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION;
  id: string;
  startedAt: string;
};

/** `n` is how many moves came before, which makes a doubled or stale move harmless. */
export type Numbered<T> = T & { n: number };

export type Save = Header & { moves: Numbered<MoveRecord>[] };

/** What `newId` gives: the ids of matches and online tables, and the keys to seats. */
export const ID_PATTERN = /^[0-9a-f]{32}$/;

export function newId(): string {
  // randomUUID is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newHeader(plan: Plan): Header {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    id: newId(),
    startedAt: new Date().toISOString(),
    ...plan,
  };
}

/** Whether one log of moves goes on from another, or equals it. Their keys must be in the same order. */
export function startsWith(moves: readonly MoveRecord[], start: readonly MoveRecord[]): boolean {
  return start.every((move, n) => move === moves[n] || JSON.stringify(move) === JSON.stringify(moves[n]));
}

/** The same game with other characters. Only a solo player's name changes too, as no result tells it. */
export function recast(header: Header, cast: readonly Entrant[]): Header {
  const players = header.setup.players.map((player, seat, { length }) => {
    const { name, character } = cast[seat] ?? player;
    const { name: oldName, character: _character, ...terms } = player;
    return { name: length === 1 ? name : oldName, ...(character && { character }), ...terms };
  });
  return { ...header, setup: { ...header.setup, players } } as Header;
}

export function isSameCast(a: Plan, b: Plan): boolean {
  const castOf = ({ setup }: Plan): string =>
    JSON.stringify(setup.players.map(({ name, character }) => [name, character]));
  return castOf(a) === castOf(b);
}

/** A save as JSON, with a line for each move so that people can read it too. */
export function writeSave({ moves, ...header }: Save): string {
  const lines = moves.map((move) => `\n${JSON.stringify(move)}`);
  return `${JSON.stringify(header).slice(0, -1)},"moves":[${lines.join(",")}\n]}\n`;
}

/** An export of all games. A save may come as the text that `writeSave` gave. */
export function writeHistory(saves: readonly (Save | string)[]): string {
  const texts = saves.map((save) => (typeof save === "string" ? save : writeSave(save)));
  const header = JSON.stringify({ format: HISTORY_FORMAT, version: HISTORY_VERSION });
  return `${header.slice(0, -1)},"saves":[\n${texts.join(",")}]}\n`;
}
