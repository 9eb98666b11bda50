import { readAmount } from "../core/amounts.ts";
import { type Chance, scriptedChance } from "../core/chance.ts";
import type { Coin, Face } from "../core/words.ts";
import { DiceRoller } from "../games/dice-roller/rules.ts";
import { MAX_GAMES, type MatchTerms } from "../table/match-terms.ts";
import { chanceOf } from "../table/replay.ts";
import { newHeader, type Plan } from "../table/save.ts";
import { gameOf, Table } from "../table/table.ts";
import type { DiceRollerFlags } from "./flags.ts";

/** What --faces and --coins gave. */
export interface Script {
  faces: Face[];
  coins: Coin[];
}

/** A match or race that the command was asked to play. */
export interface Match extends MatchTerms {
  script?: Script;
}

/** Adds --bet and --games to a plan. */
export function matchOf(plan: Plan, flags: DiceRollerFlags): Match {
  if (plan.game === "unique-six") return { plan };
  const { betLimit } = new DiceRoller(plan.setup).view();
  const bet = flags.bet === undefined ? undefined : readAmount(flags.bet, "--bet", betLimit);
  const games = flags.games === undefined ? undefined : readAmount(flags.games, "--games", MAX_GAMES);
  return { plan, bet, games };
}

export function chanceFor({ plan, script }: Match): Chance {
  return script ? scriptedChance(script.faces, script.coins) : chanceOf(plan);
}

export function openTable(match: Match): Table {
  const table = new Table(newHeader(match.plan), gameOf(match.plan, chanceFor(match)));
  if (match.bet !== undefined) table.play({ type: "bet", seat: 0, amount: match.bet });
  return table;
}
