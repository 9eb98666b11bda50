/** Ending a table on this device, after a question wherever that cuts play short. */

import { hasPlayToLose, nextPlan, type Plan, peopleIn, seededPlan, standingOf } from "../../core/game.ts";
import * as say from "../../i18n/compiled/table-actions.ts";
import { showTerms } from "../platform/route.ts";
import { ask } from "../ui/dialog.tsx";
import { type LocalTable, unlessOvertaken } from "./local-table.ts";
import { isUnderWay, type Step } from "./table-link.ts";

export async function quitTable(table: LocalTable): Promise<void> {
  const step = table.latest.value;
  if (!step) return;
  const question = standingOf(step).isInMidGame ? say.askQuitGame() : say.askQuitMatch();
  if (!hasPlayToLose(step) || (await askToQuit(step, question, say.quit()))) await leave(table, step);
}

export async function playAgain(table: LocalTable, plan: Plan): Promise<void> {
  await replaceTable(table, say.askNewGame(), nextPlan(plan));
}

export async function newSettings(table: LocalTable, { setup: { seed } }: Plan): Promise<void> {
  // The first window then opens as it was last filled in, and not as a link would fill it.
  if (await replaceTable(table, say.askNewSettings(), null)) showTerms({ seed });
}

/** Begins a seed again, or with none leaves it. */
export async function reseed(table: LocalTable, plan: Plan, seed?: string): Promise<void> {
  const question = seed === undefined ? say.askLeaveSeed() : say.askBeginSeed();
  await replaceTable(table, question, seededPlan(plan, seed));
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

export function askToQuit(
  { definition, view, header }: Step,
  heading: string,
  yes?: string,
): Promise<boolean> {
  const ending = definition.standing(view).bet ? say.endMatch() : say.endGame();
  return ask(heading, definition.costOfQuitting(view, header.setup.mode), yes ?? ending);
}
