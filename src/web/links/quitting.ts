import * as say from "../../messages/compiled/table-actions.ts";
import type { Step } from "./table-link.ts";

/** Whether replacing this table would cut a match or a game short. */
export function isUnderWay({ n, view }: Step): boolean {
  return n > 0 && view.phase !== "over";
}

export async function askToQuit(
  { definition, view, header }: Step,
  heading: string,
  yes?: string,
): Promise<boolean> {
  const ending = definition.standing(view).bet ? say.endMatch() : say.endGame();
  const { ask } = await import("../ui/dialog.tsx");
  return ask(heading, definition.costOfQuitting(view, header.setup.mode), yes ?? ending);
}
