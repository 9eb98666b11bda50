/** What a game must define. Shared code asks the definition, and never which game it has. */
import type { Chance } from "./chance.ts";
import { inSentence } from "./names.ts";
import type { Study } from "./study.ts";
import { type Level, type Mode, type Move, type MoveRecord, type Seat, seatsOf } from "./types.ts";

export interface Entrant {
  name: string;
  /** The character that is drawn for this player. The rules never look at it. */
  character?: string;
  /** The computer plays this seat, at this level. */
  computer?: Level;
}

/** What every game's setup has. A game lists what it adds in its `fields`. */
export interface Setup {
  mode: Mode;
  players: Entrant[];
  /** Who moves first, in a game that passes the start round the table. */
  starts?: Seat;
  /** Left out of a classic game. */
  houseRules?: readonly string[];
  seed?: string;
  /** Counts from 1, and goes with a seed. */
  round?: number;
  /** A hint was asked for, so the match sets no record. */
  hinted?: true;
}

/** Which game is played, and on what terms. */
export interface Plan<S extends Setup = Setup> {
  game: string;
  setup: S;
}

/** What every game's view has. */
export interface View {
  game: string;
  /** The game's own word, and "over" at its end. */
  phase: string;
  /** The kinds of move that may come next. */
  allowed: string[];
  players: { name: string }[];
  turn: Seat;
  quitter: Seat | null;
}

/** The rules, at work on one match or race. */
export interface Game<V extends View = View> {
  /** Checks a move and draws its faces. Changes nothing. */
  decide(move: Move): MoveRecord;
  /** The only way in which a game changes. Refuses a record that breaks the rules. */
  apply(record: MoveRecord): void;
  /** What is on the table now, as plain data. Costs the same however long the match. */
  view(): V;
  /** The results so far. */
  report(): object;
}

/** One way to play a game, such as alone or as a race. `path` is its route in the app. */
export interface Form {
  path: string;
  /** How many may play it, fewest first. */
  seats: readonly number[];
  title(): string;
}

/** Saves and the protocol check a field's shape, and the rules its value. One with a "?" may be left out. */
type Shape = "number" | "number?" | "numbers" | "text" | "texts?";
export type Fields = Record<string, Shape>;

export interface Bet {
  amount: number;
  limit: number;
}

export interface Standing {
  /** A game has been begun, and not settled. */
  isInMidGame: boolean;
  /** How many games are settled. */
  games: number;
  /** Who has won the match or race, once it is over. */
  winner: Seat | null;
  /** Each seat's score, in the game's own unit. */
  scores: number[];
  /** Who has dropped out, while the rest went on. */
  out?: Seat[];
  /** In a match for money, which takes the move "bet" between its games. */
  bet?: Bet;
}

export interface Definition<S extends Setup = Setup, V extends View = View> {
  id: V["game"];
  forms: readonly [Form, ...Form[]];
  /** What the game adds to a setup, to each of its players, and to each kind of record. */
  fields: { setup: Fields; player: Fields; moves: Record<V["allowed"][number], Fields> };
  create(setup: S, chance: Chance): Game<V>;
  /** What a seat may do now to go on with play, the usual move first. Nobody waits for a seat with none. */
  movesOf(view: V, seat: Seat): Move[];
  /** The move that a screen makes for the player, where no other could help. */
  foregone?(view: V): Move | null;
  /** The move that a server makes for an absent player, where the usual one would be reckless. */
  standIn?(view: V): Move | null;
  standing(view: V): Standing;
  /** Figures from the game's report, for History's records and charts. */
  series?(report: object): Record<string, number[]>;
  /** One line on how things stand: what is at stake, or how it ended. */
  stakes(view: V): string;
  /** All that there is to tell of a move, given the view after it. */
  narrate(record: MoveRecord | null, view: V): string;
  /** What a player should know before quitting. */
  costOfQuitting(view: V, mode: Mode): string;
  study: Study<V>;
}

/** A view, with the game that can read it. */
export interface Position<V extends View = View> {
  definition: Definition<Setup, V>;
  view: V;
}

export function formOf({ forms }: Definition, seats: number): Form {
  return forms.find((form) => form.seats.includes(seats)) ?? forms[0];
}

/** The level of a seat that the computer plays. Older saves name no level, and mean seat 1. */
export function computerAt({ mode, players }: Setup, seat: Seat): Level | undefined {
  const isUnmarked = mode === "computer" && seat === 1 && !players.some(({ computer }) => computer);
  return isUnmarked ? "perfect" : players[seat]?.computer;
}

/** The seats that the computer does not play. */
export function peopleIn(setup: Setup): Seat[] {
  return seatsOf(setup.players).filter((seat) => !computerAt(setup, seat));
}

export function standingOf({ definition, view }: Position): Standing {
  return definition.standing(view);
}

/** The move that usually goes on with a game, or null at its end. */
export function nextMove({ definition, view }: Position): Move | null {
  return definition.movesOf(view, view.turn)[0] ?? null;
}

/** What the computer does for the seat that is waited for. A seat with no level is played perfectly. */
export function computerMove(position: Position, setup: Setup): Move | null {
  const { definition, view } = position;
  return definition.study.choose?.(view, computerAt(setup, view.turn) ?? "perfect") ?? nextMove(position);
}

/** Whether anything has been thrown in a match or a game that goes on. Quitting then asks first. */
export function hasPlayToLose(position: Position): boolean {
  const { isInMidGame, games } = standingOf(position);
  return isInMidGame || (games > 0 && position.view.phase !== "over");
}

/** A player's name, to be set in a sentence. */
export function nameAt({ players }: Pick<View, "players">, seat: Seat): string {
  return inSentence(players[seat]?.name ?? "");
}

/** The same plan from its start: round 1 of this seed, or no seed at all. */
export function seededPlan<S extends Setup>({ game, setup }: Plan<S>, seed: string | undefined): Plan<S> {
  const { seed: _seed, round: _round, hinted: _hinted, ...terms }: Setup = setup;
  if (terms.starts !== undefined) terms.starts = 0;
  return { game, setup: (seed === undefined ? terms : { ...terms, seed, round: 1 }) as S };
}

/** The plan for a rematch or New Game: the seed's next round, and in a race the next starter. */
export function nextPlan<S extends Setup>({ game, setup }: Plan<S>): Plan<S> {
  const { hinted: _hinted, ...next }: Setup = setup;
  if (next.round !== undefined) next.round++;
  if (next.starts !== undefined) next.starts = (next.starts + 1) % next.players.length;
  return { game, setup: next as S };
}
