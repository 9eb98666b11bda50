import { count, grouped } from "../../rules/text.ts";
import type { Seat } from "../../rules/words.ts";
import { nameAt } from "../../table/commentary.ts";
import { isUnderWay } from "../play/quitting.ts";
import { stepOf } from "../play/table-link.ts";
import type { Slot } from "../storage/database.ts";
import { currentGame } from "../storage/keeper.ts";

/** How the slot's game stands, in a few words, if one is under way. */
export async function gameToContinue(slot: Slot): Promise<string | undefined> {
  const kept = await currentGame(slot);
  if (!kept?.moves.length) return undefined;
  const { replay } = await import("../../table/replay.ts");
  const step = stepOf(replay({ ...kept.header, moves: kept.moves }));
  if (!isUnderWay(step)) return undefined;

  const { view } = step;
  const scores = view.players.map((player) =>
    "money" in player ? grouped(player.money) : count(player.faces.length, "face"),
  );
  if (scores.length === 1) return `You have ${scores[0]} after ${count(step.n, "roll")}.`;
  return `${scores.map((score, seat) => `${nameAt(view, seat as Seat)} has ${score}`).join(", ")}.`;
}
