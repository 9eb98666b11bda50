import { replay } from "../table/replay.ts";
import type { Save } from "../table/save.ts";
import { playedOf, type Result, resultOf } from "./results.ts";
import { isSolo } from "./solo.ts";

/** A save's result: none unless it is a finished solo game by real chance. One that breaks the rules is refused. */
export function resultsOfSave(save: Save): Result[] {
  if (!isSolo(save) || save.setup.seed !== undefined) return [];
  const table = replay(save);
  const view = table.view();
  const { winner } = table.definition.standing(view);
  return winner === null ? [] : [resultOf(view.players[winner]?.name ?? "", playedOf(save))];
}
