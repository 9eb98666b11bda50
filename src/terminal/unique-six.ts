import { isAttended, type PlayFlags, uniqueSixPlan } from "./flags.ts";
import { chanceFor, type Match } from "./match.ts";
import { print, printJson } from "./output.ts";
import { playUnattended, saveFileOf } from "./play.ts";
import { scripted } from "./script.ts";
import { TestSixNumbers } from "./test-six-numbers.ts";

/** `sixfold unique-six` */
export async function uniqueSix(flags: PlayFlags): Promise<void> {
  const match = scripted({ plan: uniqueSixPlan(flags) }, flags);
  if (match.plan.setup.players.length === 1) return playSolo(match, flags);
  if (!isAttended(flags)) return playUnattended(match, flags);
  const { playAttended } = await import("./attended/play.ts");
  return playAttended(match, flags);
}

async function playSolo(match: Match, flags: PlayFlags): Promise<void> {
  const file = await saveFileOf(flags);
  const game = new TestSixNumbers(match.plan, chanceFor(match));
  game.play();
  await file?.write(game.table.save());
  await (flags.json ? printJson(game.table.report()) : print(game.report()));
  file?.announce();
}
