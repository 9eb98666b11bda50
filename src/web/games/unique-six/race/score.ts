/** The races won on this device, for as long as the same people play on. */
import { nameKey } from "../../../../core/names.ts";
import type { Seat } from "../../../../core/words.ts";
import type { Header } from "../../../../table/save.ts";

/** After so long a break, even the same people start from nothing. */
const LAPSE_MS = 12 * 60 * 60 * 1000;

export interface Score {
  names: string[];
  /** When the latest race began. */
  at: string;
  /** The winner's name by each race's id, so that a reload or a second tab counts no race twice. */
  winners: Record<string, string>;
}

export const NO_SCORE: Score = { names: [], at: "", winners: {} };

export function withWin(score: Score, header: Header, winner: Seat): Score {
  const name = header.setup.players[winner]?.name ?? "";
  const winners = { ...winnersFor(score, header), [header.id]: name };
  return { names: namesOf(header), at: header.startedAt, winners };
}

/** Each seat's wins in the races other than this one. */
export function winsBeside(score: Score, header: Header): number[] {
  const { [header.id]: _, ...others } = winnersFor(score, header);
  const keys = keysOf(Object.values(others));
  return header.setup.players.map(({ name }) => keys.filter((key) => key === nameKey(name)).length);
}

function winnersFor({ names, at, winners }: Score, header: Header): Score["winners"] {
  const isRecent = Math.abs(Date.parse(header.startedAt) - Date.parse(at)) < LAPSE_MS;
  return isRecent && keysOf(names).join("\n") === keysOf(namesOf(header)).join("\n") ? winners : {};
}

function namesOf({ setup }: Header): string[] {
  return setup.players.map(({ name }) => name);
}

/** Sorted, so that changing seats keeps the score. What was stored may be no text. */
function keysOf(names: unknown[]): string[] {
  return names.map((name) => nameKey(String(name))).sort();
}
