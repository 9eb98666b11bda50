/** Ending a table on this device, after a question wherever that cuts play short. */

import { hasPlayToLose, type Plan, peopleIn, standingOf } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import * as say from "../../messages/compiled/table-actions.ts";
import type { LocalTable } from "./local-table.ts";
import { askToQuit, isUnderWay } from "./quitting.ts";
import type { Step } from "./table-link.ts";

export async function quitTable(table: LocalTable): Promise<void> {
  const step = table.latest.value;
  if (!step) return;
  const question = standingOf(step).isInMidGame ? say.askQuitGame() : say.askQuitMatch();
  if (!hasPlayToLose(step) || (await askToQuit(step, question, say.quit()))) await leave(table, step);
}

/** Replaces the table, which counts as quitting it. Gives false if play goes on. */
export async function replaceTable(table: LocalTable, question: string, plan: Plan | null): Promise<boolean> {
  const step = table.latest.value;
  if (step && isUnderWay(step)) {
    if (!(await askToQuit(step, question)) || !(await leave(table, step))) return false;
  }
  await table.start(plan);
  return true;
}

/** The answer was about `step`, so it does not end a game that has since gone on in another tab. */
async function leave(table: LocalTable, step: Step): Promise<boolean> {
  if (table.latest.value !== step) return false;
  const [seat = 0] = peopleIn(step.header.setup);
  return table.play({ type: "quit", seat }, step.n).then(() => true, unlessOvertaken);
}

/** A move that had to wait may find that another tab has played on. */
export function unlessOvertaken(error: unknown): false {
  if (error instanceof Refusal) return false;
  throw error;
}
