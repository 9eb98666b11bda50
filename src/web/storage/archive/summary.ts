/** The little that History needs of a game, so that a list of thousands replays none of them. */
import * as v from "valibot";
import { FACES } from "../../../core/types.ts";
import type { Table } from "../../../table/table.ts";
import { outline } from "./outline.ts";

/** Raise it when a summary's meaning changes: the stored ones are then made again. */
const VERSION = 2;
const SKETCH_POINTS = 32;

const numbers = v.array(v.number());
const schema = v.object({
  version: v.literal(VERSION),
  over: v.boolean(),
  quit: v.boolean(),
  winner: v.nullable(v.number()),
  scores: numbers,
  /** How often each seat threw each face. */
  faces: v.array(numbers),
  games: v.number(),
  /** An outline of each of the game's own series. */
  series: v.record(v.string(), numbers),
});

export type Summary = v.InferOutput<typeof schema>;

export function isSummary(stored: unknown): stored is Summary {
  return v.is(schema, stored);
}

export function summaryOf(table: Table): Summary {
  const view = table.view();
  const { winner, scores, games } = table.definition.standing(view);
  const series = Object.entries(table.definition.series?.(table.report()) ?? {});
  return {
    version: VERSION,
    over: view.phase === "over",
    quit: view.quitter !== null,
    winner,
    scores,
    faces: facesThrown(table),
    games,
    series: Object.fromEntries(series.map(([name, values]) => [name, outline(values, SKETCH_POINTS)])),
  };
}

function facesThrown({ header, moves }: Table): number[][] {
  const counts = header.setup.players.map(() => FACES.map(() => 0));
  for (const move of moves) {
    for (const face of move.faces ?? []) ((counts[move.seat] as number[])[face - 1] as number)++;
  }
  return counts;
}
