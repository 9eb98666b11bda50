/** `sixfold unique-six`: its options, and the game as plain text. */

import type { Setup } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Face } from "../../../core/types.ts";
import { rollsTogether, stakes, tell } from "../../../games/unique-six/commentary.ts";
import { uniqueSix as definition } from "../../../games/unique-six/definition.ts";
import { RACE_RULES, type UniqueSixRecord, type UniqueSixView } from "../../../games/unique-six/types.ts";
import { count } from "../../../i18n/formats.ts";
import { COMPUTER_OPTION, houseRulesIn, type PlayFlags, usualSetup } from "../../flags.ts";
import type { Match, TerminalGame } from "../../game.ts";
import { tableFor } from "../../match.ts";
import { print, printJson } from "../../output.ts";
import { SaveFile } from "../../save-file.ts";
import { figures } from "./figures.ts";
import { reportRoll, TestSixNumbers } from "./test-six-numbers.ts";

export const uniqueSix: TerminalGame<Setup, UniqueSixView> = {
  description: "roll a die until all six faces have come up, alone or as a race",
  players: "one name, or two to six for a race",
  example: "sixfold unique-six --players Ann Bo     race for six faces",
  options: [
    { flags: "--house-rules <rules...>", help: "press-on, for a race", alsoFor: ["odds", "simulate"] },
    COMPUTER_OPTION,
  ],
  definition,
  playAlone,
  setupOf,
  opening: ({ houseRules }) => (houseRules ? ["House rule: press on."] : []),
  lines,
  tooFew: (_, given) => new Refusal("bad-faces", `${given}, before anybody has all six.`),
  ending: ({ totalRolls }) => `the game ends after ${count(totalRolls, "roll")}`,
  figures,
  attended: async () => (await import("./attended.ts")).attended,
};

async function playAlone(match: Match, flags: PlayFlags): Promise<void> {
  const file = await SaveFile.claim(flags.save);
  const game = new TestSixNumbers(match.chanceOf(match.plan.setup));
  game.play();

  // A table turns the faces that were rolled into a save, and into JSON.
  const table = tableFor(match);
  for (const [n, face] of game.rolled.entries()) table.apply({ n, type: "throw", seat: 0, faces: [face] });
  await file?.write(table.save());
  await (flags.json ? printJson(table.report()) : print(game.report));
  file?.announce();
}

function* lines(record: UniqueSixRecord, view: UniqueSixView): Generator<string> {
  const player = view.players[record.seat];
  const isRace = view.players.length > 1;
  if (record.type === "throw" && player) {
    if (isRace) yield `${tell(record, view)} So far: ${player.faces.join(" ") || "none"}`;
    else yield* reportRoll(record.faces[0] as Face, { ...player, done: view.winner !== null });
  } else if (view.phase !== "over") yield tell(record, view);
  if (view.phase !== "over") return;
  if (isRace || record.type === "quit") yield stakes(view);
  if (isRace) yield rollsTogether(view);
}

function setupOf(flags: PlayFlags): Setup {
  const setup = { ...usualSetup(definition, flags), ...houseRulesIn(flags, RACE_RULES) };
  if (setup.players.length > 1 || !setup.houseRules) return setup;
  throw new Refusal("bad-setup", "Press on is a rule for a race. Add --players Ann Bo, or --computer easy.");
}
