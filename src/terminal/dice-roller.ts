import { readAmount } from "../rules/amounts.ts";
import { DiceRoller } from "../rules/dice-roller.ts";
import { type DiceRollerFlags, diceRollerPlan, isAttended, MAX_GAMES } from "./flags.ts";
import { playUnattended } from "./play.ts";
import { scripted } from "./script.ts";

/** `sixfold dice-roller` */
export async function diceRoller(flags: DiceRollerFlags): Promise<void> {
  const plan = diceRollerPlan(flags);
  const { betLimit } = new DiceRoller(plan.setup).view();
  const bet = flags.bet === undefined ? undefined : readAmount(flags.bet, "--bet", betLimit);
  const games = flags.games === undefined ? undefined : readAmount(flags.games, "--games", MAX_GAMES);
  const match = scripted({ plan, bet, games }, flags);

  if (!isAttended(flags)) return playUnattended({ ...match, games: match.games ?? 1 }, flags);
  const { playAttended } = await import("./attended/play.ts");
  return playAttended(match, flags);
}
