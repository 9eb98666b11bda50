import { computerMove, nextMove } from "../../core/game.ts";
import type { Move } from "../../core/types.ts";
import { between, paced } from "../platform/motion.ts";
import { isDialogOpen } from "../ui/focus.ts";
import type { Step } from "./table-link.ts";

/** The computer's move at its turn, after a breath such as a person would take. It stops waiting once not `isDue`. */
export async function thinkOver(step: Step, isDue: () => boolean): Promise<Move> {
  const usual = nextMove(step) as Move;
  const move = computerMove(step, step.header.setup) as Move;

  // The usual move comes sooner where the other has no throw to take in, and a foregone one at once.
  const { record } = step;
  const isNews = !record || (record.faces && record.seat !== move.seat);
  const thought = isNews || move.type !== usual.type ? 1 : 0.5;
  const breath = step.definition.foregone?.(step.view) ? 0.1 : thought;
  // It waits while the player reads or answers something.
  do await new Promise((resolve) => setTimeout(resolve, paced(breath * between(600, 1000))));
  while (isDue() && isDialogOpen());
  return move;
}
