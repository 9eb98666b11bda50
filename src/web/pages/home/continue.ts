import { nameAt } from "../../../core/game.ts";
import type { Seat } from "../../../core/words.ts";
import type { DiceRollerView } from "../../../games/dice-roller/words.ts";
import type { UniqueSixView } from "../../../games/unique-six/words.ts";
import { count, grouped } from "../../../messages/formats.ts";
import type { LocalTable } from "../../links/local-table.ts";
import { isUnderWay } from "../../links/quitting.ts";

/** How the table's game stands, in a few words, or null if none is under way. */
export async function gameToContinue(table: LocalTable): Promise<string | null> {
  await table.catchUp();
  const step = table.latest.value;
  if (!step || !isUnderWay(step)) return null;

  const { view } = step;
  const scores = (view as DiceRollerView | UniqueSixView).players.map((player) =>
    "money" in player ? grouped(player.money) : count(player.faces.length, "face"),
  );
  if (scores.length === 1) return `You have ${scores[0]} after ${count(step.n, "roll")}.`;
  return `${scores.map((score, seat) => `${nameAt(view, seat as Seat)} has ${score}`).join(", ")}.`;
}
