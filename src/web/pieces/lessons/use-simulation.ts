import { useEffect, useMemo, useState } from "preact/hooks";
import type { MatchTerms } from "../../../table/simulation.ts";
import { batches } from "../../../table/simulation.ts";
import { Tally } from "../../../table/tally.ts";

/** Drawing after every batch would take longer than playing it. */
const REDRAW_MS = 50;
/** Enough to show a shape, and few enough to show luck. */
const OPENING_TRIALS = 100;

/** Games that pile up on one picture, for as long as its terms stay the same. */
export class Simulation {
  tally: Tally;
  /** The press of Simulate that is being worked off. */
  run: { played: number; count: number } | null = null;
  readonly #terms: MatchTerms;
  readonly #redraw: () => void;

  constructor(terms: MatchTerms, redraw: () => void) {
    this.#terms = terms;
    this.tally = new Tally(terms.plan.setup.players.length);
    this.#redraw = redraw;
  }

  /** Gives true if it got to the end without being stopped. */
  async play(count: number): Promise<boolean> {
    const run = { played: 0, count };
    this.run = run;
    let drawn = performance.now();
    for (const batch of batches(this.#terms, count)) {
      this.tally.add(batch);
      run.played += batch.length;
      if (run.played === count) break;
      if (performance.now() > drawn + REDRAW_MS) {
        drawn = performance.now();
        this.#redraw();
      }
      await new Promise((resolve) => setTimeout(resolve));
      if (this.run !== run) return false;
    }
    this.stop();
    return true;
  }

  stop(): void {
    this.run = null;
    this.#redraw();
  }

  clear(): void {
    this.tally = new Tally(this.tally.wins.length);
    this.stop();
  }
}

/** A picture opens with some games on it. New terms begin an empty pile. They stop the old one's play, as does leaving. */
export function useSimulation(terms: MatchTerms): Simulation {
  const [, redraw] = useState({});
  const simulation = useMemo(() => new Simulation(terms, () => redraw({})), [JSON.stringify(terms)]);
  useEffect(() => () => simulation.stop(), [simulation]);
  useEffect(() => void simulation.play(OPENING_TRIALS), []);
  return simulation;
}
