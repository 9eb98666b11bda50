import { type DiceRollerFlags, diceRollerPlan, isAttended } from "./flags.ts";
import { matchOf } from "./match.ts";
import { playUnattended } from "./play.ts";
import { scripted } from "./script.ts";

/** `sixfold dice-roller` */
export async function diceRoller(flags: DiceRollerFlags): Promise<void> {
  const match = scripted(matchOf(diceRollerPlan(flags), flags), flags);
  if (!isAttended(flags)) return playUnattended({ ...match, games: match.games ?? 1 }, flags);
  const { playAttended } = await import("./attended/play.ts");
  return playAttended(match, flags);
}
