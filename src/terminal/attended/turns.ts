/** One match or race at the terminal: ask for a move, play it, show it. */
import { styleText } from "node:util";
import { log } from "@clack/prompts";
import { rangeOf, readAmount } from "../../core/amounts.ts";
import { type Bet, type Position, standingOf, type View } from "../../core/game.ts";
import type { Move } from "../../core/words.ts";
import { grouped } from "../../messages/formats.ts";
import { isPlayedOut } from "../../table/match-terms.ts";
import type { Table } from "../../table/table.ts";
import type { Attended, Match, MenuEntry } from "../game.ts";
import { oddsLine } from "../odds-line.ts";
import { animate } from "./animation.ts";
import { pick } from "./menu.ts";
import { choose, enter } from "./prompts.ts";
import { say } from "./screen.ts";

export async function takeTurns(table: Table, match: Match, attended: Attended): Promise<void> {
  const { definition } = table;
  const study = await definition.study(table.header.setup);
  while (!isPlayedOut(table.position(), match)) {
    const view = table.view();
    const chances = definition.standing(view).isInMidGame
      ? [styleText("dim", oddsLine(view, study.odds(view)))]
      : [];
    // It is stale after the next move, so it is shown with the menu and goes with it.
    const situation = attended.situation?.(view, chances) ?? [definition.stakes(view), ...chances];
    const move = await askMove(view, situation, { ...attended.menu(view), ...usualMenu(table.position()) });
    if (!move) continue;
    const heading = attended.heading?.(move, view);
    if (heading) log.step(styleText("bold", heading));
    const record = table.play(move);
    await animate(record);
    if (record.type === "bet") continue;
    if (attended.showResult) attended.showResult(record, table.view());
    else say(definition.narrate(record, table.view()));
  }
}

/** Gives null if the player thinks better of it. */
async function askMove(
  view: View,
  situation: string[],
  menu: Record<string, MenuEntry>,
): Promise<Move | null> {
  const items = Object.entries(menu).map(([value, entry]) => ({ value, ...entry }));
  const { value: type, typed } = await pick(
    situation,
    items.filter(({ value }) => view.allowed.includes(value)),
  );
  const details = await menu[type]?.ask?.(typed);
  return details === null ? null : { type, seat: view.turn, ...details };
}

function usualMenu(position: Position): Record<string, MenuEntry> {
  const { bet, isInMidGame } = standingOf(position);
  return {
    ...(bet && { bet: { label: "Change the bet", shortcut: "digits", ask: (typed) => askBet(bet, typed) } }),
    quit: { label: "Quit", shortcut: "q", ask: isInMidGame ? () => askToQuit(position) : undefined },
  };
}

async function askBet({ amount, limit }: Bet, begun?: string): Promise<{ amount: number }> {
  const read = (typed: string): number => readAmount(typed, rangeOf("The bet"), limit);
  return { amount: await enter(`Bet, up to ${grouped(limit)}`, grouped(amount), read, begun) };
}

async function askToQuit({ definition, view }: Position): Promise<object | null> {
  const isSure = await choose(`Quit in mid-game? ${definition.costOfQuitting(view, "shared")}`, [
    { value: false, label: "Keep playing" },
    { value: true, label: "Quit" },
  ]);
  return isSure ? {} : null;
}
