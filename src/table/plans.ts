import type { Plan, Setup } from "../core/game.ts";

/** The same terms from the top: round 1 of this seed, or no seed at all. */
export function seededPlan<S extends Setup>({ game, setup }: Plan<S>, seed: string | undefined): Plan<S> {
  const { seed: _seed, round: _round, hinted: _hinted, ...terms }: Setup = setup;
  if (terms.starts !== undefined) terms.starts = 0;
  return { game, setup: (seed === undefined ? terms : { ...terms, seed, round: 1 }) as S };
}

/** The plan for a rematch or New Game: the seed's next round, and in a race the next starter. */
export function nextPlan<S extends Setup>({ game, setup }: Plan<S>): Plan<S> {
  const { hinted: _hinted, ...next }: Setup = setup;
  if (next.round !== undefined) next.round++;
  if (next.starts !== undefined) next.starts = (next.starts + 1) % next.players.length;
  return { game, setup: next as S };
}
