/** What press on adds to the telling of a race. */
import { nameAt } from "../../../core/game.ts";
import * as say from "../../../messages/compiled/press-on.ts";
import { joined, listed } from "../../../messages/formats.ts";
import * as classic from "../commentary.ts";
import type { UniqueSixRecord, UniqueSixView } from "../words.ts";

/** What a move did, given the view after it. */
export function tell(record: UniqueSixRecord, view: UniqueSixView): string {
  const name = nameAt(view, record.seat);
  if (record.type === "stop") return say.stops({ name, held: view.players[record.seat]?.faces.length ?? 0 });
  const { last } = view;
  if (record.type !== "throw" || !last?.lost) return classic.tell(record, view);
  return say.busts({ name, face: last.face, count: last.lost.length, faces: listed(last.lost, "and") });
}

export function stakes(view: UniqueSixView): string {
  const { atRisk = [] } = view;
  if (!view.allowed.includes("stop")) return classic.stakes(view);
  return say.mayStop({ name: nameAt(view, view.turn), count: atRisk.length, faces: listed(atRisk, "and") });
}

export function narrate(record: UniqueSixRecord | null, view: UniqueSixView): string {
  if (view.phase === "over") return classic.narrate(record, view);
  return joined(record && tell(record, view), stakes(view));
}
