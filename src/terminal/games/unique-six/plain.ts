import type { Setup } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import { rollsTogether, stakes, tell } from "../../../games/unique-six/commentary.ts";
import { uniqueSix } from "../../../games/unique-six/definition.ts";
import type { UniqueSixRecord, UniqueSixView } from "../../../games/unique-six/types.ts";
import { RACE_RULES } from "../../../games/unique-six/types.ts";
import { count } from "../../../i18n/formats.ts";
import type { PlayFlags } from "../../flags.ts";
import { houseRulesIn, usualSetup } from "../../flags.ts";
import type { Match, Plain } from "../../game.ts";
import { saveFileOf } from "../../match.ts";
import { print, printJson } from "../../output.ts";
import { reportRoll, TestSixNumbers } from "./test-six-numbers.ts";

export const plain: Plain<Setup, UniqueSixView> = {
  definition: uniqueSix,
  playAlone,
  setupOf,
  opening: ({ houseRules }) => (houseRules ? ["House rule: press on."] : []),
  lines,
  tooFew: (_, given) => new Refusal("bad-faces", `${given}, before anybody has all six.`),
  ending: ({ totalRolls }) => `the game ends after ${count(totalRolls, "roll")}`,
};

async function playAlone(match: Match, flags: PlayFlags): Promise<void> {
  const file = await saveFileOf(flags);
  const game = new TestSixNumbers(match.plan, match.chanceOf(match.plan.setup));
  game.play();
  await file?.write(game.table.save());
  await (flags.json ? printJson(game.table.report()) : print(game.report()));
  file?.announce();
}

function* lines(record: UniqueSixRecord, view: UniqueSixView): Generator<string> {
  const player = view.players[record.seat];
  const isRace = view.players.length > 1;
  if (record.type === "throw" && player) {
    if (isRace) yield `${tell(record, view)} So far: ${player.faces.join(" ") || "none"}`;
    else yield* reportRoll(record.faces, { ...player, done: view.winner !== null });
  } else if (view.phase !== "over") yield tell(record, view);
  if (view.phase !== "over") return;
  if (isRace || record.type === "quit") yield stakes(view);
  if (isRace) yield rollsTogether(view);
}

function setupOf(flags: PlayFlags): Setup {
  const setup = { ...usualSetup(uniqueSix, flags), ...houseRulesIn(flags, RACE_RULES) };
  if (setup.players.length > 1 || !setup.houseRules) return setup;
  throw new Refusal("bad-setup", "Press on is a rule for a race. Add --players Ann Bo, or --computer easy.");
}
