/** The races won on this device, by name: whoever leaves or joins, everybody keeps their wins. */
import { nameKey } from "../../../../core/names.ts";
import type { Seat } from "../../../../core/types.ts";
import type { Header } from "../../../../table/save.ts";

/** After so long a break, everybody starts from nothing. */
const LAPSE_MS = 12 * 60 * 60 * 1000;

export interface Score {
  /** When the latest race began. */
  at: string;
  /** The winner's name by each race's id, so that a reload or a second tab counts no race twice. */
  winners: Record<string, string>;
}

export const NO_SCORE: Score = { at: "", winners: {} };

export function withWin(score: Score, header: Header, winner: Seat): Score {
  const name = header.setup.players[winner]?.name ?? "";
  const winners = { ...winnersFor(score, header), [header.id]: name };
  return { at: header.startedAt, winners };
}

/** Each seat's wins in the races other than this one. */
export function winsBeside(score: Score, header: Header): number[] {
  const { [header.id]: _, ...others } = winnersFor(score, header);
  // A stored name may be damaged.
  const keys = Object.values(others).map((name) => nameKey(String(name)));
  return header.setup.players.map(({ name }) => keys.filter((key) => key === nameKey(name)).length);
}

function winnersFor({ at, winners }: Score, header: Header): Score["winners"] {
  return Math.abs(Date.parse(header.startedAt) - Date.parse(at)) < LAPSE_MS ? winners : {};
}
