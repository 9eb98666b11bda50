/** Unique Six with its house rule. A screen that plays only classic games imports the lighter definition. */
import { uniqueSix as classic } from "../definition.ts";
import type { UniqueSixSetup } from "../words.ts";
import { narrate, stakes } from "./commentary.ts";
import { byRuleOfThumb } from "./rule-of-thumb.ts";
import { createGame } from "./rules.ts";

const { setup, player, moves } = classic.fields;

export const uniqueSix: typeof classic = {
  ...classic,
  fields: { setup: { ...setup, houseRules: "texts?" }, player, moves },
  create: (setup, chance) => createGame(setup as UniqueSixSetup, chance),
  movesOf: (view, seat) => {
    const moves = classic.movesOf(view, seat);
    return moves.length > 0 && view.allowed.includes("stop") ? [...moves, { type: "stop", seat }] : moves;
  },
  standIn: (view) => (view.phase === "over" ? null : byRuleOfThumb(view)),
  stakes,
  narrate,
  study: (setup) => (setup.houseRules?.length ? import("./study.ts") : classic.study(setup)),
};
