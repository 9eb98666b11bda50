/** Many games at once, for the command and the odds page. They follow the real rules, and log no moves. */
import { type Chance, secureChance } from "../core/chance.ts";
import { computerMove, type Plan, type Position, standingOf } from "../core/game.ts";
import { seededChance } from "../core/seeded.ts";
import type { Trial } from "../core/study.ts";
import type { Move } from "../core/types.ts";
import { definitionOf } from "../games/index.ts";

/** Half a frame, so that a page can draw between two batches. */
const BATCH_MS = 8;
/** Small batches are freed by the quick garbage collection, which keeps memory flat. */
const BATCH_TRIALS = 256;
const MOVES_PER_PAUSE = 256;

/** The most games that a match plays by itself. It keeps every result, so it cannot go on for ever. */
export const MAX_GAMES = 100_000;

/** A plan, and the choices that let it play itself. */
export interface MatchTerms {
  plan: Plan;
  /** A match's opening bet. */
  bet?: number;
  /** How many games of a match are played at most. */
  games?: number;
}

/** Whether the match is over, or has had its number of games. */
export function isPlayedOut(position: Position, { games }: MatchTerms): boolean {
  return position.view.phase === "over" || (games !== undefined && standingOf(position).games === games);
}

/**
 * Plays `count` trials, and hands them over in batches that each take a moment. In the middle of a
 * long match, a batch is empty. With a seed, trial k is its round k.
 */
export function* batches(terms: MatchTerms, count: number): Generator<Trial[]> {
  const { seed, players } = terms.plan.setup;
  const { study } = definitionOf(terms.plan.game);
  let batch: Trial[] = [];
  let due = performance.now() + BATCH_MS;

  function* handOver(): Generator<Trial[]> {
    yield batch;
    batch = [];
    due = performance.now() + BATCH_MS;
  }

  for (let round = 1; round <= count; round++) {
    if (batch.length === BATCH_TRIALS || performance.now() > due) yield* handOver();
    const chance = seed === undefined ? secureChance() : seededChance(seed, round);
    const quick = study.shortcut?.(players.length, chance);
    if (quick) {
      batch.push(quick);
      continue;
    }
    for (const trial of playOut(terms, chance)) {
      if (trial) batch.push(trial);
      else if (performance.now() > due) yield* handOver();
    }
  }
  yield batch;
}

/** Gives null wherever the caller may pause, and at last the trial. */
function* playOut(terms: MatchTerms, chance: Chance): Generator<Trial | null> {
  const definition = definitionOf(terms.plan.game);
  const game = definition.create(terms.plan.setup, chance);
  if (terms.bet !== undefined) game.apply(game.decide({ type: "bet", seat: 0, amount: terms.bet }));
  const position = { definition, view: game.view() };
  for (let moves = 1; !isPlayedOut(position, terms); moves++) {
    game.apply(game.decide(computerMove(position, terms.plan.setup) as Move));
    position.view = game.view();
    if (moves % MOVES_PER_PAUSE === 0) yield null;
  }
  yield definition.study.trialOf(position.view);
}
