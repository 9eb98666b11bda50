import type { Setup } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import { tell } from "../../../games/unique-six/press-on/commentary.ts";
import { uniqueSix } from "../../../games/unique-six/press-on/definition.ts";
import type { UniqueSixRecord, UniqueSixView } from "../../../games/unique-six/words.ts";
import { RACE_RULES } from "../../../games/unique-six/words.ts";
import { houseRulesIn, type PlayFlags, usualSetup } from "../../flags.ts";
import type { Plain } from "../../game.ts";
import { plain as classic, lines } from "./plain.ts";

export const plain: Plain<Setup, UniqueSixView> = {
  ...classic,
  definition: uniqueSix,
  setupOf,
  opening: ({ houseRules }) => (houseRules ? ["House rule: press on."] : []),
  lines: (record: UniqueSixRecord, view) => lines(record, view, tell),
};

function setupOf(flags: PlayFlags): Setup {
  const setup = { ...usualSetup(uniqueSix, flags), ...houseRulesIn(flags, RACE_RULES) };
  if (setup.players.length > 1) return setup;
  throw new Refusal("bad-setup", "Press on is a rule for a race. Add --players Ann Bo, or --computer easy.");
}
