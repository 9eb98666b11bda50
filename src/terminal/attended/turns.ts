/** One match or race at the terminal: ask for a move, play it, show it. */

import { styleText } from "node:util";
import { log } from "@clack/prompts";
import { readAmount } from "../../rules/amounts.ts";
import type { DiceRollerView } from "../../rules/dice-roller.ts";
import { grouped } from "../../rules/text.ts";
import type { Move, MoveRecord } from "../../rules/words.ts";
import { nameAt, rollsTogether, stakes, standing, tell } from "../../table/commentary.ts";
import { isPlayedOut } from "../../table/match-terms.ts";
import { costOfQuitting, isInMidGame } from "../../table/quitting.ts";
import type { Table, View } from "../../table/table.ts";
import type { Match } from "../match.ts";
import { oddsLine } from "../odds.ts";
import { animate } from "./animation.ts";
import { type Item, pick } from "./menu.ts";
import { inColourOf, racePicture } from "./pictures.ts";
import { choose, enter } from "./prompts.ts";

export async function takeTurns(table: Table, match: Match): Promise<void> {
  while (!isPlayedOut(table.view(), match)) {
    const move = await askMove(table.view());
    if (!move) continue;
    const record = table.play(move);
    await animate(record);
    showResult(record, table.view());
  }
}

/** Gives null if the player thinks better of it. */
async function askMove(view: View): Promise<Move | null> {
  const seat = view.turn;
  const moves: Item<Move["type"]>[] = [
    { value: "throw", label: `Roll for ${inColourOf(seat, nameAt(view, seat))}` },
    { value: "flip", label: "Flip coin" },
    { value: "bet", label: "Change the bet", shortcut: "digits" },
    { value: "quit", label: "Quit", shortcut: "q" },
  ];
  const { value: type, typed } = await pick(
    [view.game === "dice-roller" ? heading(view) : stakes(view)],
    moves.filter(({ value }) => view.allowed.includes(value)),
  );

  if (type === "bet")
    return view.game === "dice-roller" ? { type, seat, amount: await askBet(view, typed) } : null;
  if (type === "quit" && isInMidGame(view) && !(await askToQuit(view))) return null;
  return { type, seat };
}

/** Where the match stands. A settled game's result has already been shown. */
function heading(view: DiceRollerView): string {
  const game = `Game ${grouped(view.gamesSettled + 1)}, bet ${grouped(view.bet)}`;
  const money = styleText("dim", standing(view));
  if (view.phase === "betting") return `${game}.  ${money}`;
  const roll = view.phase === "tied" ? "" : `, roll ${view.throws[1].length + 1} of ${view.rolls}`;
  return `${game}${roll}.  ${money}\n${stakes(view)}`;
}

function askBet({ bet, betLimit }: DiceRollerView, begun?: string): Promise<number> {
  const read = (typed: string): number => readAmount(typed, "The bet", betLimit);
  return enter(`Bet, up to ${grouped(betLimit)}`, grouped(bet), read, begun);
}

function askToQuit(view: View): Promise<boolean> {
  return choose(`Quit in mid-game? ${costOfQuitting(view, "shared")}`, [
    { value: false, label: "Keep playing" },
    { value: true, label: "Quit" },
  ]);
}

function showResult(record: MoveRecord, view: View): void {
  if (record.type === "bet") return;
  if (record.type !== "quit") log.message(tell(record, view), { spacing: 0 });

  if (view.game === "unique-six") {
    log.message(racePicture(view));
    if (view.phase === "over") announce(stakes(view), rollsTogether(view));
  } else if (view.phase === "over" || view.phase === "betting") {
    announce(stakes(view), standing(view));
  }
  if (view.phase === "throwing" || view.phase === "tied") {
    log.message(styleText("dim", oddsLine(view)), { spacing: 0 });
  }
}

function announce(result: string, detail: string): void {
  log.success(`${styleText("bold", styleText("green", result))}\n${detail}`);
}
