import type { MoveRecord } from "../../core/words.ts";
import { rollsTogether, stakes, standing, tell } from "../../table/commentary.ts";
import type { View } from "../../table/table.ts";

/** All that a screen reader hears of one move. */
export function narrate(record: MoveRecord | null, view: View): string {
  if (record?.type === "bet") return tell(record, view);
  return [record && tell(record, view), stakes(view), summingUp(view)].filter(Boolean).join(" ");
}

function summingUp(view: View): string {
  if (view.game === "dice-roller") return view.result || view.phase === "over" ? standing(view) : "";
  return view.winner !== null && view.players.length > 1 ? rollsTogether(view) : "";
}
