import { replay } from "../table/replay.ts";
import type { Save } from "../table/save.ts";
import type { Played } from "./protocol.ts";
import { playedOf } from "./results.ts";
import { isSolo, MOST_ROLLS } from "./solo.ts";

/** A save's game, if it is a finished solo game by real chance. One that breaks the rules is refused. */
export function gameOfSave(save: Save): (Played & { name: string }) | undefined {
  if (!isSolo(save) || save.setup.seed !== undefined || save.moves.length > MOST_ROLLS) return undefined;
  const table = replay(save);
  const view = table.view();
  const { winner } = table.definition.standing(view);
  return winner === null ? undefined : { ...playedOf(save), name: view.players[winner]?.name ?? "" };
}
