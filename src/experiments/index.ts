import type { Experiment } from "./experiment.ts";
import { ruin } from "./ruin.ts";
import { sixFaces } from "./six-faces.ts";
import { twoDice } from "./two-dice.ts";

/** A class begins at the first. */
export const EXPERIMENTS: readonly [Experiment, ...Experiment[]] = [sixFaces, twoDice, ruin];

export function experimentOf(id: string): Experiment | undefined {
  return EXPERIMENTS.find((experiment) => experiment.id === id);
}
