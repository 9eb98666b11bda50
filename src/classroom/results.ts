/** What a board shows, wherever its results came from. */

import type { Plan } from "../core/game.ts";
import type { Face } from "../core/types.ts";
import { drawnIn, type Experiment } from "../experiments/experiment.ts";
import { experimentOf } from "../experiments/index.ts";
import { MOST_ROLLS, sixFaces } from "../experiments/six-faces.ts";
import { csvHead, csvLine } from "../table/csv.ts";
import { replay } from "../table/replay.ts";
import type { Save } from "../table/save.ts";

/** What the board that needs no server takes: in a box, in one table, and from saves. */
export const MOST_RESULTS = 20_000;

/** One trial on a board. One that was typed in has its outcome, perhaps a name, and nothing more. */
export interface Result {
  experiment: string;
  name: string;
  outcome: number;
  id?: string;
  startedAt?: string;
  faces?: Face[];
  path?: number[];
}

export interface Guess {
  experiment: string;
  /** As in the pupil's results. No two pupils have the same. */
  name: string;
  guess: number;
}

/** A solo game of Unique Six, taken from its save. */
export interface KeptGame {
  id: string;
  startedAt: string;
  name: string;
  faces: Face[];
}

/** A row for each trial, with what its pupil guessed in that experiment. */
export function csvOfResults(
  results: readonly Result[],
  guesses: readonly Guess[] = [],
  hidesNames = false,
): string {
  const guessed = new Map(guesses.map(({ experiment, name, guess }) => [`${experiment} ${name}`, guess]));
  const lines = results.map(({ experiment, id = "", startedAt = "", name, outcome, faces = [], path }) => {
    const { plan, isWin } = experimentOf(experiment) as Experiment;
    const who = { id, startedAt, game: plan({ name }).game, number: 1, name: hidesNames ? "" : name };
    return csvLine(
      { ...who, isWinner: isWin?.(outcome), score: outcome, money: path?.at(-1), faces, ended: "dice" },
      experiment,
      guessed.get(`${experiment} ${name}`) ?? "",
    );
  });
  return csvHead("experiment", "guess") + lines.join("");
}

export function isSolo(plan: Plan): boolean {
  return plan.game === sixFaces.plan({ name: "" }).game && plan.setup.players.length === 1;
}

/** A save's game, if it is a finished solo game by real chance. One that breaks the rules is refused. */
export function gameOfSave(save: Save): KeptGame | undefined {
  const { id, startedAt, setup, moves } = save;
  if (!isSolo(save) || setup.seed !== undefined || moves.length > MOST_ROLLS) return undefined;
  const view = replay(save).view();
  const name = view.players[0]?.name ?? "";
  return (sixFaces as Experiment).outcomeOf(view) ? { id, startedAt, name, ...drawnIn(moves) } : undefined;
}
