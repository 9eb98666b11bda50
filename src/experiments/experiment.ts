/** An experiment is a question, a short trial that answers it, and the exact distribution. */
import { plainDigits } from "../core/amounts.ts";
import { type Chance, checkChance, secureChance } from "../core/chance.ts";
import { type Entrant, nextMove, type Plan, type View } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import type { Coin, Face, Move, MoveRecord } from "../core/types.ts";
import { definitionOf } from "../games/index.ts";
import * as say from "../i18n/compiled/experiments.ts";
import type { Range } from "../table/tally.ts";

export interface Experiment<V extends View = View> {
  /** It is stored, and stands in a CSV file. */
  id: string;
  /** How much of a game one trial is, which decides the pupil's screen. */
  trial: "throw" | "game" | "match";
  /** The table at which a trial is played. The pupil has the first seat. */
  plan(pupil: Entrant): Plan;
  /** The bet that is set before the first throw. */
  bet?: number;
  /** How many trials a pupil has, if there is a limit. */
  trialsEach?: number;
  /** What a trial came to, as soon as it is finished. That may be before its game is. */
  outcomeOf(view: V): number | undefined;
  /** Whether an outcome is a win, where a trial can be won. */
  isWin?(outcome: number): boolean;
  /** Reads an outcome as it was typed, and refuses one that cannot be. */
  read(typed: string): number;
  /** The outcomes that may be typed as words, by the word in lower case. */
  spellings?: ReadonlyMap<string, number>;
  /** What a chart's CSV file and its first column are called. */
  csv: { file: string; column: string };
  /** The chance of each outcome, which is the index. */
  exact: number[];
  /** The outcomes that a chart shows. Its last column holds all that are greater. */
  shown: Range;
  /** The figure that pupils guess, from each outcome's count. Given `exact`, it is the true answer. */
  figureOf(counts: readonly number[]): number;
  guesses: Range & { isWhole: boolean };
  /** Multiplies the mean outcome for display: 100 turns a share of 0.25 into 25 winners. */
  scale: number;
  /** What else a board draws of the trials: the pairs of faces, or the paths of money. */
  detail?: "pairs" | "paths";
  /** `figure` names what `figureOf` gives, and `mean` the mean outcome. None may give the answer away. */
  words: Record<"name" | "question" | "task" | "axis" | "figure" | "mean" | "example", () => string> & {
    outcome(outcome: number): string;
    /** For the odds page, in place of the name and the question. */
    title?(): string;
    about?(): string;
  };
}

/** All that chance gave in a trial. As a trial has no choices, the rules give the rest. */
export interface Drawn {
  faces: Face[];
  coins?: Coin[];
}

export interface Finding extends Drawn {
  outcome: number;
  /** In a match, the pupil's money at the start and after each game. */
  path?: number[];
}

export function answerOf(experiment: Experiment): number {
  return experiment.figureOf(experiment.exact);
}

export function drawnIn(moves: readonly MoveRecord[]): Drawn {
  const coins = moves.flatMap(({ coin }) => coin ?? []);
  return { faces: moves.flatMap(({ faces }) => faces ?? []), ...(coins.length > 0 && { coins }) };
}

/** One trial, played by the rules of its game. */
export function playTrial(experiment: Experiment, chance: Chance = secureChance()): Finding {
  const plan = experiment.plan({ name: "A" });
  const definition = definitionOf(plan.game);
  const game = definition.create(plan.setup, chance);
  if (experiment.bet) game.apply(game.decide({ type: "bet", seat: 0, amount: experiment.bet }));
  const moves: MoveRecord[] = [];
  const path: number[] = [];
  for (;;) {
    const view = game.view();
    const { games, scores } = definition.standing(view);
    path[games] = scores[0] as number;
    const outcome = experiment.outcomeOf(view);
    if (outcome !== undefined) return { outcome, ...drawnIn(moves), ...(experiment.bet && { path }) };
    const record = game.decide(nextMove({ definition, view }) as Move);
    game.apply(record);
    moves.push(record);
  }
}

/** Plays a trial again, and refuses faces and coins that are not exactly one whole trial. */
export function checkTrial(experiment: Experiment, drawn: Drawn): Finding {
  const [faces, coins] = [drawn.faces.values(), (drawn.coins ?? []).values()];
  const take = <T>(from: Iterator<T>): T => {
    const { done, value } = from.next();
    if (done) throw new Refusal("bad-faces", say.unfinished());
    return value;
  };
  const finding = playTrial(
    experiment,
    checkChance({ face: () => take(faces), coin: () => take(coins) } as Chance),
  );
  if (!faces.next().done || !coins.next().done) throw new Refusal("bad-faces", say.pastEnd());
  return finding;
}

export function checkGuess({ guesses }: Experiment, guess: number): number {
  const { from, to, isWhole } = guesses;
  if (guess >= from && guess <= to && (!isWhole || Number.isInteger(guess))) return guess;
  throw new Refusal("bad-amount", (isWhole ? say.wholeGuessRange : say.guessRange)(guesses));
}

/** Reads "12", "12.5", "12,5" and "٢٥٪". Three digits after a mark may be thousands, and are refused. */
export function readGuess(experiment: Experiment, typed: string): number {
  const [, number] = /^(\d+(?:[.,]\d\d?)?) ?[%％٪]?$/.exec(plainDigits(typed).trim()) ?? [];
  return checkGuess(experiment, Number(number?.replace(",", ".")));
}

/** How many trials had each outcome, which is the index. */
export function countsOf(trials: Iterable<{ outcome: number }>): number[] {
  const counts: number[] = [];
  for (const { outcome } of trials) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return Array.from(counts, (count = 0) => count);
}
