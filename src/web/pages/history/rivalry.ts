/** How two names stand against each other, over every race and match that both finished. */
import type { Entrant } from "../../../core/game.ts";
import { nameKey } from "../../../core/names.ts";
import type { GameEntry } from "../../storage/entries.ts";

export interface Rivalry {
  wins: [number, number];
  /** Draws, and races that a third player won. */
  neither: number;
}

/** The games with a result. Copies of one game count once. */
function results(games: readonly GameEntry[]): GameEntry[] {
  const finished = games.filter(
    ({ header, summary }) => summary.over && summary.games > 0 && header.setup.players.length > 1,
  );
  return [...new Map(finished.toReversed().map((game) => [game.header.id, game])).values()].reverse();
}

/** Everybody who has a result, with the character that they last had. `games` and the players are newest first. */
export function rivalsIn(games: readonly GameEntry[]): Entrant[] {
  const rivals = new Map<string, Entrant>();
  for (const player of results(games).flatMap(({ header }) => header.setup.players))
    if (!rivals.has(nameKey(player.name))) rivals.set(nameKey(player.name), player);
  return [...rivals.values()];
}

export function rivalryOf(games: readonly GameEntry[], first: string, second: string): Rivalry {
  const rivalry: Rivalry = { wins: [0, 0], neither: 0 };
  for (const { header, summary } of results(games)) {
    const keys = header.setup.players.map(({ name }) => nameKey(name));
    const seats = [first, second].map((name) => keys.indexOf(nameKey(name)));
    if (seats.includes(-1)) continue;
    if (summary.winner === seats[0]) rivalry.wins[0]++;
    else if (summary.winner === seats[1]) rivalry.wins[1]++;
    else rivalry.neither++;
  }
  return rivalry;
}
