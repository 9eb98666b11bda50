/** The menu of a person's moves, and the questions that some of them lead to. */
import { isDeepStrictEqual, styleText } from "node:util";
import { rangeOf, readAmount } from "../../core/amounts.ts";
import { type Bet, hasPlayToLose, standingOf, type View } from "../../core/game.ts";
import type { Move, Seat } from "../../core/types.ts";
import { grouped } from "../../i18n/formats.ts";
import type { Table } from "../../table/table.ts";
import type { Attended, MenuEntry } from "../game.ts";
import { oddsLine } from "../odds-line.ts";
import { type Item, pick } from "./menu.ts";
import { choose, enter } from "./prompts.ts";

export const EXTRAS = "extras";
const HINT = "hint";

type Offer = MenuEntry & { move: Move };

/** Asks until the person at `seat` has made up their mind. They also set off the computer's first throw. */
export async function askMove(table: Table, seat: Seat, attended: Attended): Promise<Move | typeof EXTRAS> {
  const position = table.position();
  const { definition, view } = position;
  const odds = definition.study.odds?.(view);
  const chances = odds && standingOf(position).isInMidGame ? [styleText("dim", oddsLine(view, odds))] : [];
  // It is stale after the next move, so it is shown with the menu and goes with it.
  const situation = attended.situation?.(view, chances, odds) ?? [definition.stakes(view), ...chances];

  const mover = definition.movesOf(view, seat).length > 0 ? seat : view.turn;
  const offers = offersOf(attended.menu(view), view, mover);
  const best = table.header.setup.mode === "computer" ? definition.study.advice?.(view)[0]?.move : undefined;
  const hinted = offers.find(({ move }) => isDeepStrictEqual(move, best));
  const extras = hasPlayToLose(position) ? undefined : attended.extras;
  const itemOf = (offer: Offer): Item<Offer> => ({ ...offer, value: offer });
  const items: Item<Offer | typeof HINT | typeof EXTRAS>[] = [
    ...[...offers, ...offersOf(betEntry(table), view, seat)].map(itemOf),
    ...(hinted ? [{ value: HINT, label: "Hint", shortcut: "?" } as const] : []),
    ...(extras ? [{ value: EXTRAS, label: extras.label, shortcut: "h" } as const] : []),
    ...offersOf(quitEntry(table), view, seat).map(itemOf),
  ];

  for (let hint: string[] = []; ; ) {
    const { value, typed } = await pick([...situation, ...hint], items);
    if (value === EXTRAS) return value;
    if (value === HINT) hint = [styleText("yellow", `Best: ${hinted?.label}.`)];
    else {
      const details = await value.ask?.(typed);
      if (details !== null) return { ...value.move, ...details };
    }
  }
}

function offersOf(menu: Record<string, MenuEntry | MenuEntry[]>, { allowed }: View, seat: Seat): Offer[] {
  return Object.entries(menu).flatMap(([type, entries]) =>
    allowed.includes(type)
      ? [entries].flat().map((entry) => ({ ...entry, move: { type, seat, ...entry.details } }))
      : [],
  );
}

function betEntry(table: Table): Record<string, MenuEntry> {
  const { bet } = standingOf(table.position());
  if (!bet) return {};
  const ask = (typed?: string): Promise<object> => askBet(bet, typed);
  return { bet: { label: "Change the bet", shortcut: "digits", hint: "or type it", ask } };
}

function quitEntry(table: Table): Record<string, MenuEntry> {
  const { isInMidGame } = standingOf(table.position());
  return { quit: { label: "Quit", shortcut: "q", ask: isInMidGame ? () => askToQuit(table) : undefined } };
}

async function askBet({ amount, limit }: Bet, begun?: string): Promise<{ amount: number }> {
  const read = (typed: string): number => readAmount(typed, rangeOf("The bet"), limit);
  return { amount: await enter(`Bet, up to ${grouped(limit)}`, grouped(amount), read, begun) };
}

async function askToQuit(table: Table): Promise<object | null> {
  const cost = table.definition.costOfQuitting(table.view(), table.header.setup.mode);
  const isSure = await choose(`Quit in mid-game? ${cost}`, [
    { value: false, label: "Keep playing" },
    { value: true, label: "Quit" },
  ]);
  return isSure ? {} : null;
}
