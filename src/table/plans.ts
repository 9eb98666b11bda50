import type { Plan } from "./save.ts";

/** The same terms from the top: round 1 of this seed, or no seed at all. */
export function seededPlan({ game, setup }: Plan, seed: string | undefined): Plan {
  const { seed: _seed, round: _round, ...terms } = setup;
  if ("starts" in terms) terms.starts = 0;
  return { game, setup: seed === undefined ? terms : { ...terms, seed, round: 1 } } as Plan;
}
