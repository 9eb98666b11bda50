/** One match or race at the terminal: ask for a move, play it, show it. */

import { styleText } from "node:util";
import { log } from "@clack/prompts";
import { readAmount } from "../../core/amounts.ts";
import { grouped } from "../../core/text.ts";
import type { Move, MoveRecord } from "../../core/words.ts";
import type { DiceRollerView } from "../../games/dice-roller/rules.ts";
import { nameAt, rollsTogether, settledBy, stakes, standing, tell } from "../../table/commentary.ts";
import { isPlayedOut } from "../../table/match-terms.ts";
import { costOfQuitting, isInMidGame } from "../../table/quitting.ts";
import type { Table, View } from "../../table/table.ts";
import { gameHeading } from "../headings.ts";
import type { Match } from "../match.ts";
import { oddsLine } from "../odds.ts";
import { animate } from "./animation.ts";
import { type Item, pick } from "./menu.ts";
import { inColourOf, racePicture } from "./pictures.ts";
import { choose, enter } from "./prompts.ts";
import { scoreSheet } from "./score-sheet.ts";

export async function takeTurns(table: Table, match: Match): Promise<void> {
  while (!isPlayedOut(table.view(), match)) {
    const view = table.view();
    const move = await askMove(view);
    if (!move) continue;
    if (view.game === "dice-roller" && view.phase === "betting" && move.type === "throw") {
      log.step(styleText("bold", gameHeading(view)));
    }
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
    situation(view),
    moves.filter(({ value }) => view.allowed.includes(value)),
  );

  if (type === "bet")
    return view.game === "dice-roller" ? { type, seat, amount: await askBet(view, typed) } : null;
  if (type === "quit" && isInMidGame(view) && !(await askToQuit(view))) return null;
  return { type, seat };
}

/** How things stand. It is stale after the next move, so it is shown with the menu and goes with it. */
function situation(view: View): string[] {
  const chances = isInMidGame(view) ? [styleText("dim", oddsLine(view))] : [];
  if (view.game === "unique-six") return [...racePicture(view), stakes(view), ...chances];

  const roll = view.phase === "throwing" ? `, roll ${view.throws[1].length + 1} of ${view.rolls}` : "";
  const heading = `${gameHeading(view)}${roll}.  ${styleText("dim", standing(view))}`;
  // A settled game's result has already been shown.
  return view.phase === "betting" ? [heading] : [heading, stakes(view), ...chances];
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
    if (view.phase === "over") announce(racePicture(view), stakes(view), rollsTogether(view));
  } else if (record.type === "quit") {
    announce([], stakes(view), standing(view));
  } else if (settledBy(record, view)) {
    announce(scoreSheet(view), stakes(view));
  }
}

function announce(sheet: string[], result: string, ...details: string[]): void {
  if (sheet.length > 0) log.message(sheet);
  log.success([styleText("bold", styleText("green", result)), ...details].join("\n"));
}
