import type { Seat } from "../core/words.ts";
import type { Plan } from "./save.ts";

/** The same terms from the top: round 1 of this seed, or no seed at all. */
export function seededPlan({ game, setup }: Plan, seed: string | undefined): Plan {
  const { seed: _seed, round: _round, ...terms } = setup;
  if ("starts" in terms) terms.starts = 0;
  return { game, setup: seed === undefined ? terms : { ...terms, seed, round: 1 } } as Plan;
}

/** The plan for a rematch or New Game: the seed's next round, and in a race the other starter. */
export function nextPlan({ game, setup }: Plan): Plan {
  const next = { ...setup };
  if (next.round !== undefined) next.round++;
  if ("starts" in next) next.starts = ((next.starts + 1) % next.players.length) as Seat;
  return { game, setup: next } as Plan;
}
