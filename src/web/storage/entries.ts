/** A game as History lists it. Its summary is stored with it, so that a list of thousands replays none. */
import * as v from "valibot";
import { nameAt, peopleIn } from "../../core/game.ts";
import { defaultName, inSentence } from "../../core/names.ts";
import type { Refusal } from "../../core/refusal.ts";
import { FACES, type Seat } from "../../core/types.ts";
import type { Header } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import type { GameKey } from "./database.ts";
import { outline } from "./outline.ts";

interface Listed {
  key: GameKey;
  /** Zero where it is not known. */
  playedAt: number;
}

/** A game or a match, as History lists it. */
export interface GameEntry extends Listed {
  header: Header;
  summary: Summary;
  imported?: true;
  seat?: Seat;
  /** It is the game that its route shows. */
  isOnTable?: boolean;
  /** Storage has failed, and only this page has all its moves. */
  isUnsaved?: boolean;
}

/** A record that cannot be opened. */
export interface DamagedEntry extends Listed {
  refusal: Refusal;
}

export type Entry = GameEntry | DamagedEntry;

export function isGame(entry: Entry): entry is GameEntry {
  return "summary" in entry;
}

/** The seats in which people at this device threw by real chance. */
export function throwingSeats({ header: { setup }, imported, seat }: GameEntry): Seat[] {
  if (imported || setup.seed !== undefined) return [];
  return peopleIn(setup).filter((each) => setup.mode !== "online" || each === seat);
}

/** The seats that set records: those thrown here by real chance, and unaided. */
export function ownSeats(game: GameEntry): Seat[] {
  return game.header.setup.hinted ? [] : throwingSeats(game);
}

/** The players' names, to be set in a sentence. */
export function namesIn({ header }: GameEntry): string[] {
  return header.setup.players.map(({ name }) => inSentence(name));
}

/** Nothing for somebody who plays alone and has given no name. */
export function givenNameIn({ header: { setup } }: GameEntry, seat: Seat): string {
  return setup.players.length === 1 && setup.players[0]?.name === defaultName(0) ? "" : nameAt(setup, seat);
}

/** Raise this when a summary's meaning changes: the stored ones are then made again. */
const VERSION = 2;
const SKETCH_POINTS = 32;

const numbers = v.array(v.number());
const schema = v.object({
  version: v.literal(VERSION),
  over: v.boolean(),
  quit: v.boolean(),
  winner: v.nullable(v.number()),
  scores: numbers,
  /** How often each seat threw each face. */
  faces: v.array(numbers),
  games: v.number(),
  /** An outline of each of the game's own series. */
  series: v.record(v.string(), numbers),
});

export type Summary = v.InferOutput<typeof schema>;

export function isSummary(stored: unknown): stored is Summary {
  return v.is(schema, stored);
}

export function summaryOf(table: Table): Summary {
  const view = table.view();
  const { winner, scores, games } = table.definition.standing(view);
  const series = Object.entries(table.definition.series?.(table.report()) ?? {});
  return {
    version: VERSION,
    over: view.phase === "over",
    quit: view.quitter !== null,
    winner,
    scores,
    faces: facesThrown(table),
    games,
    series: Object.fromEntries(series.map(([name, values]) => [name, outline(values, SKETCH_POINTS)])),
  };
}

function facesThrown({ header, moves }: Table): number[][] {
  const counts = header.setup.players.map(() => FACES.map(() => 0));
  for (const move of moves) {
    for (const face of move.faces ?? []) ((counts[move.seat] as number[])[face - 1] as number)++;
  }
  return counts;
}
