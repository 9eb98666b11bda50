/** One match or race at the terminal: get a move, play it, show it. */
import { styleText } from "node:util";
import { log } from "@clack/prompts";
import { computerMove, peopleIn, standingOf, type View } from "../../core/game.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import type { Move, MoveRecord, Seat } from "../../core/types.ts";
import { count } from "../../i18n/formats.ts";
import { isPlayedOut } from "../../table/simulation.ts";
import type { Table } from "../../table/table.ts";
import type { Attended, Match } from "../game.ts";
import { facesLeft, tooFew } from "../script.ts";
import { animate } from "./animation.ts";
import { askMove, EXTRAS } from "./ask-move.ts";
import { pause } from "./keyboard.ts";
import { say } from "./screen.ts";

/** Long enough to read a line, and to lose the second half of a double press. */
const BEAT_MS = 300;
/** The computer seems to think about a choice. */
const THOUGHT_MS = 600;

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
  await animate(record, attended.cast?.(record, view));
  if (attended.showResult) await attended.showResult(record, view);
  else say(table.definition.narrate(record, view));
  if (!record.faces && !record.coin && view.phase !== "over") await pause(BEAT_MS);
}
