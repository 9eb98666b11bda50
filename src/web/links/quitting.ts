import * as say from "../../messages/compiled/table-actions.ts";
import { ask } from "../ui/dialog.tsx";
import type { Step } from "./table-link.ts";

export function askToQuit(
  { definition, view, header }: Step,
  heading: string,
  yes?: string,
): Promise<boolean> {
  const ending = definition.standing(view).bet ? say.endMatch() : say.endGame();
  return ask(heading, definition.costOfQuitting(view, header.setup.mode), yes ?? ending);
}
