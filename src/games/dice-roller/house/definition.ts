import type { Move, Seat } from "../../../core/words.ts";
import { narrator } from "../commentary.ts";
import { diceRoller as classic } from "../definition.ts";
import { series } from "../series.ts";
import type { DiceRollerView } from "../words.ts";
import { choicesOf, foregone } from "./choices.ts";
import { costOfQuitting, stakes, tell } from "./commentary.ts";
import { DAILY, dayOfMatch } from "./daily.ts";
import { byHabit } from "./habits.ts";
import { HouseDiceRoller } from "./rules.ts";

const { fields } = classic;

/** All of Dice Roller: the classic game, its house rules, a match's length, and what History keeps. */
export const diceRoller: typeof classic = {
  ...classic,
  fields: { ...fields, setup: { ...fields.setup, houseRules: "texts?", length: "number?" } },
  create: (setup, chance) => new HouseDiceRoller(setup, chance),
  movesOf,
  foregone,
  standIn,
  series,
  ownSlot: (id) => (dayOfMatch(id) ? DAILY.slot : undefined),
  stakes,
  narrate: narrator(tell, stakes),
  costOfQuitting,
  study: (setup) => (setup.houseRules?.length ? import("./study.ts") : classic.study(setup)),
};

function movesOf(view: DiceRollerView, seat: Seat): Move[] {
  const choices = seat === view.turn ? choicesOf(view) : [];
  return choices.length > 0 ? choices : classic.movesOf(view, seat);
}

/** It answers a double and spends a re-throw sensibly, but never offers more of anybody's money. */
function standIn(view: DiceRollerView): Move | null {
  return view.phase === "throwing" ? null : (byHabit(view, "good") ?? null);
}
