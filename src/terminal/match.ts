import { type Chance, scriptedChance } from "../rules/chance.ts";
import type { Coin, Face } from "../rules/words.ts";
import { chanceOf } from "../table/replay.ts";
import { newHeader, type Plan } from "../table/save.ts";
import { gameOf, Table, type View } from "../table/table.ts";

/** What --faces and --coins gave. */
export interface Script {
  faces: Face[];
  coins: Coin[];
}

/** A match or race that the command was asked to play. */
export interface Match {
  plan: Plan;
  script?: Script;
  /** Dice Roller's opening bet. */
  bet?: number;
  /** How many games of Dice Roller are played at most. */
  games?: number;
}

export function chanceFor({ plan, script }: Match): Chance {
  return script ? scriptedChance(script.faces, script.coins) : chanceOf(plan);
}

export function openTable(match: Match): Table {
  const table = new Table(newHeader(match.plan), gameOf(match.plan, chanceFor(match)));
  if (match.bet !== undefined) table.play({ type: "bet", seat: 0, amount: match.bet });
  return table;
}

/** Whether the match is over, or has had its number of games. */
export function isPlayedOut(view: View, { games }: Match): boolean {
  return view.phase === "over" || (view.game === "dice-roller" && view.gamesSettled === games);
}
