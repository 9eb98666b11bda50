/** What a board shows, wherever its results came from. */

import { readAmount } from "../core/amounts.ts";
import { Refusal } from "../core/refusal.ts";
import type { Face } from "../core/types.ts";
import * as why from "../i18n/compiled/class-refusals.ts";
import type { Played } from "../online/class/protocol.ts";
import { FEWEST_ROLLS, isSolo, MOST_ROLLS, SOLO } from "../online/class/solo.ts";
import { csvHead, csvLine } from "../table/csv.ts";
import { replay } from "../table/replay.ts";
import type { Save } from "../table/save.ts";

/** What the board that needs no server takes: in its box, in one table, and from saves. */
export const MOST_RESULTS = 20_000;

/** One game on a board. One that was typed in has its rolls, perhaps a name, and nothing more. */
export interface Result extends Partial<Played> {
  name: string;
  rolls: number;
}

/** The one place that knows what a possible result is, be it typed or in a table's cell. */
export function readResult(typed: string): number {
  const rolls = readAmount(typed, () => why.rollsRange({ min: FEWEST_ROLLS, max: MOST_ROLLS }), MOST_ROLLS);
  if (rolls < FEWEST_ROLLS) throw new Refusal("bad-amount", why.tooFewRolls({ rolls, min: FEWEST_ROLLS }));
  return rolls;
}

export function playedOf({ id, startedAt, moves }: Save): Played {
  return { id, startedAt, faces: moves.flatMap(({ faces }): Face[] => faces ?? []) };
}

export function resultOf(name: string, game: Played): Result {
  return { ...game, name, rolls: game.faces.length };
}

export function csvOfResults(results: readonly Result[]): string {
  const lines = results.map(({ id = "", startedAt = "", name, rolls, faces = [] }) =>
    csvLine({
      id,
      startedAt,
      game: SOLO.id,
      number: 1,
      name,
      isWinner: true,
      score: rolls,
      faces,
      ended: "dice",
    }),
  );
  return csvHead() + lines.join("");
}

/** A save's game, if it is a finished solo game by real chance. One that breaks the rules is refused. */
export function gameOfSave(save: Save): (Played & { name: string }) | undefined {
  if (!isSolo(save) || save.setup.seed !== undefined || save.moves.length > MOST_ROLLS) return undefined;
  const table = replay(save);
  const view = table.view();
  const { winner } = table.definition.standing(view);
  return winner === null ? undefined : { ...playedOf(save), name: view.players[winner]?.name ?? "" };
}
