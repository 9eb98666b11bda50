/** How History describes each form of each game, with the defaults filled in. */
import type { Form, Plan } from "../../../core/game.ts";
import { GAMES, type GameId } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { listed } from "../../../i18n/formats.ts";
import { slotOf } from "../../../table/table.ts";
import { historyDetails as diceRoller } from "../../games/dice-roller/history.ts";
import type { HistoryDetails } from "../../games/history.ts";
import { historyDetails as uniqueSix } from "../../games/unique-six/history.ts";
import { type GameEntry, namesIn } from "../../storage/entries.ts";

/** For each of a game's forms, in their order. */
const OWN: Record<GameId, readonly Partial<HistoryDetails>[]> = {
  "dice-roller": diceRoller,
  "unique-six": uniqueSix,
};

/** By each form's path, in the order of the games. */
export const historyDetails = new Map<string, HistoryDetails>(
  GAMES.flatMap(({ id, forms }) =>
    forms.map((form, at) => [form.path, { ...defaultsOf(form), ...OWN[id][at] }] as const),
  ),
);

export function detailsOf(plan: Plan): HistoryDetails {
  return historyDetails.get(slotOf(plan)) as HistoryDetails;
}

function defaultsOf({ title }: Form): HistoryDetails {
  return { name: title, kind: title, headline, score: () => "", gone: say.gameGone, contests: [] };
}

function headline(game: GameEntry): string {
  const { winner, over, games } = game.summary;
  const names = namesIn(game);
  const [name = ""] = names.splice(winner ?? 0, 1);
  if (names.length === 0) return name;
  const values = { name, others: listed(names, "and") };
  if (winner !== null) return say.beat(values);
  return over && games > 0 ? say.drew(values) : say.against(values);
}
