/** Many games at once, for the command and the odds page. They follow the real rules, and log no moves. */
import { type Chance, secureChance } from "../core/chance.ts";
import { seededChance } from "../core/seeded.ts";
import { type Move, type Pair, perSeat, type Seat } from "../core/words.ts";
import { Player } from "../games/unique-six/player.ts";
import { isPlayedOut, type MatchTerms } from "../table/match-terms.ts";
import { gameOf, nextMove, type View } from "../table/table.ts";

/** Half a frame, so that a page can draw between two batches. */
const BATCH_MS = 8;
/** Small batches die young, which keeps memory flat. */
const BATCH_TRIALS = 256;
const MOVES_PER_PAUSE = 256;

/** One solo game, race or match. */
export interface Trial {
  /** In Dice Roller, the seat that gained money. */
  winner: Seat | null;
  /** The winner's rolls in Unique Six, and the number of games in Dice Roller. */
  length: number;
  /** How Dice Roller ended: the last game's totals, and the money. */
  end?: { totals: Pair<number>; money: Pair<number> };
}

/**
 * Plays `count` trials, and hands them over in batches that each take a moment. In the middle of a
 * long match, a batch is empty. With a seed, trial k is its round k.
 */
export function* batches(terms: MatchTerms, count: number): Generator<Trial[]> {
  const { seed, players } = terms.plan.setup;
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
    if (players.length === 1) {
      batch.push({ winner: 0, length: new Player(chance).play() });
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
  const game = gameOf(terms.plan, chance);
  if (terms.bet !== undefined) game.apply(game.decide({ type: "bet", seat: 0, amount: terms.bet }));
  let view = game.view();
  for (let moves = 1; !isPlayedOut(view, terms); moves++) {
    game.apply(game.decide(nextMove(view) as Move));
    view = game.view();
    if (moves % MOVES_PER_PAUSE === 0) yield null;
  }
  yield trialOf(view);
}

function trialOf(view: View): Trial {
  if (view.game === "unique-six") {
    // Nobody quits a trial, so the last roll is the winner's.
    return { winner: view.winner, length: view.players[view.turn]?.rolls ?? 0 };
  }
  const money = perSeat((seat) => view.players[seat].money);
  return { winner: view.leader, length: view.gamesSettled, end: { totals: view.totals, money } };
}
