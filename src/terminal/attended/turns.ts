/** One match or race at the terminal: get a move, play it, show it. */

import { isDeepStrictEqual, styleText } from "node:util";
import { log } from "@clack/prompts";
import { rangeOf, readAmount } from "../../core/amounts.ts";
import { type Bet, computerMove, hasPlayToLose, peopleIn, standingOf, type View } from "../../core/game.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import type { Move, MoveRecord, Seat } from "../../core/types.ts";
import { count, grouped } from "../../i18n/formats.ts";
import { isPlayedOut } from "../../table/simulation.ts";
import type { Table } from "../../table/table.ts";
import type { Attended, Item, Match, MenuEntry } from "../game.ts";
import { facesLeft, tooFew } from "../match.ts";
import { oddsLine } from "../odds.ts";
import { pause } from "./keyboard.ts";
import { pick } from "./menu.ts";
import { choose, enter } from "./prompts.ts";
import { animate, say } from "./screen.ts";

/** Long enough to read a line, and for the second half of a double press to be ignored. */
const BEAT_MS = 300;
/** The computer seems to think about a choice. */
const THOUGHT_MS = 600;

export const EXTRAS = "extras";
const HINT = "hint";

type Offer = MenuEntry & { move: Move };

/** Plays to the end, unless the players ask for the extras first. Gives the refusal if --faces runs out. */
export async function takeTurns(
  table: Table,
  match: Match,
  attended: Attended,
): Promise<typeof EXTRAS | Refusal | undefined> {
  const { script } = match;
  while (!isPlayedOut(table.position(), match)) {
    const view = table.view();
    const move = await nextOf(table, script ? { ...attended, extras: undefined } : attended);
    if (move === EXTRAS) return move;
    const record = attempt(() => table.play(move));
    if (record instanceof Refusal) return script ? tooFew(view, match, script) : record;
    await show(record, view, table, attended);

    const isSpent = script && match.games === undefined && facesLeft(script, table.moves) === 0;
    if (isSpent && !standingOf(table.position()).isInMidGame) break;
  }
  const left = script && table.view().quitter === null ? facesLeft(script, table.moves) : 0;
  if (left > 0) log.warn(`--faces has ${count(left, "face")} left over.`);
  return undefined;
}

async function nextOf(table: Table, attended: Attended): Promise<Move | typeof EXTRAS> {
  const position = table.position();
  const { definition, view } = position;
  const foregone = definition.foregone?.(view);
  if (foregone) return foregone;
  const person = personToAsk(table);
  if (person !== undefined) return askMove(table, person, attended);
  const move = computerMove(position, table.header.setup) as Move;
  const isChoice = definition.movesOf(view, view.turn).length > 1 && move.type !== "throw";
  await pause(isChoice ? THOUGHT_MS : BEAT_MS);
  return move;
}

/** The computer waits for a person to begin each game, as they may want to bet or to leave. */
function personToAsk(table: Table): Seat | undefined {
  const { definition, view } = table.position();
  const people = peopleIn(table.header.setup);
  if (people.includes(view.turn)) return view.turn;
  const { isInMidGame } = definition.standing(view);
  return people.find((seat) => !isInMidGame || definition.movesOf(view, seat).length > 0);
}

async function show(record: MoveRecord, before: View, table: Table, attended: Attended): Promise<void> {
  if (record.type === "bet") return;
  const view = table.view();
  const heading = attended.heading?.(record, before);
  if (heading) log.step(styleText("bold", heading));
  await animate(record, attended.shownDice?.(record, view));
  if (attended.showResult) attended.showResult(record, view);
  else say(table.definition.narrate(record, view));
  if (!record.faces && !record.coin && view.phase !== "over") await pause(BEAT_MS);
}

/** Asks until the person at `seat` has made up their mind. A person also begins a game in which the computer throws first. */
async function askMove(table: Table, seat: Seat, attended: Attended): Promise<Move | typeof EXTRAS> {
  const position = table.position();
  const { definition, view } = position;
  const odds = definition.study.odds?.(view);
  const chances = odds && standingOf(position).isInMidGame ? [styleText("dim", oddsLine(view, odds))] : [];
  // These lines are out of date after the next move, so they are wiped with the menu.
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
