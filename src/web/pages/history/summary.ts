/** The little that History needs of a game, so that a list of thousands replays none of them. */
import * as v from "valibot";
import { FACES, type Seat } from "../../../core/words.ts";
import type { DiceRollerReport, GameResult } from "../../../games/dice-roller/words.ts";
import { perSeat } from "../../../games/dice-roller/words.ts";
import type { Table } from "../../../table/table.ts";
import { gainsOf, outline } from "./gains.ts";

/** Raise it when a summary's meaning changes: the stored ones are then made again. */
const VERSION = 1;
const SKETCH_POINTS = 32;

const numbers = v.array(v.number());
const schema = v.object({
  version: v.literal(VERSION),
  over: v.boolean(),
  quit: v.boolean(),
  /** Who won, once it is over. */
  winner: v.nullable(v.number()),
  /** Each seat's money, or its rolls in Unique Six. */
  scores: numbers,
  /** How often each seat threw each face. */
  faces: v.array(numbers),
  /** The settled games of a match, each seat's longest run of wins, and an outline of A's gains. */
  games: v.number(),
  streaks: numbers,
  gains: numbers,
});

export type Summary = v.InferOutput<typeof schema>;

export function isSummary(stored: unknown): stored is Summary {
  return v.is(schema, stored);
}

export function summaryOf(table: Table): Summary {
  const view = table.view();
  const over = view.phase === "over";
  const games = view.game === "dice-roller" ? (table.report() as DiceRollerReport).games : [];
  const { winner, scores } = table.definition.standing(view);
  return {
    version: VERSION,
    over,
    quit: view.quitter !== null,
    winner,
    scores,
    faces: facesThrown(table),
    games: games.length,
    streaks: perSeat((seat) => longestStreak(games, seat)),
    gains: outline(gainsOf(games), SKETCH_POINTS),
  };
}

function facesThrown({ moves }: Table): number[][] {
  const counts = perSeat(() => FACES.map(() => 0));
  for (const move of moves) {
    for (const face of move.faces ?? []) ((counts[move.seat] as number[])[face - 1] as number)++;
  }
  return counts;
}

function longestStreak(games: readonly GameResult[], seat: Seat): number {
  let [streak, longest] = [0, 0];
  for (const { winner } of games) {
    streak = winner === seat ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}
