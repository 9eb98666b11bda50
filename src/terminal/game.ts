/** What a game adds to its definition to be played at the terminal. Whatever is optional has a default. */

import type { Chance } from "../core/chance.ts";
import type { Definition, Position, Setup, View } from "../core/game.ts";
import type { Refusal } from "../core/refusal.ts";
import type { SoloOdds, WinOdds } from "../core/study.ts";
import type { Coin, Face, Move, MoveRecord } from "../core/types.ts";
import type { Save } from "../table/save.ts";
import type { MatchTerms } from "../table/simulation.ts";
import type { Tally } from "../table/tally.ts";
import type { Item } from "./attended/menu.ts";
import type { GameOption, PlayFlags } from "./flags.ts";

/** What --help needs. The rest comes in parts, each loaded by the commands that use it. */
export interface TerminalGame {
  description: string;
  /** The help on --players. */
  players: string;
  /** Its line among the examples. */
  example: string;
  options?: GameOption[];
  /** A game may leave its house rules unloaded, for flags or a setup that have none. */
  plain(given: Pick<Setup, "houseRules">): Promise<{ plain: Plain }>;
  attended(): Promise<{ attended: Attended }>;
  figures?(): Promise<{ figures: Figures }>;
  /** A coach's note on a sound save, in paragraphs. */
  review?(): Promise<{ review(save: Save): string[][] }>;
}

/** What --faces and --coins gave. */
export interface Script {
  faces: Face[];
  coins: Coin[];
}

/** A match or race that the command was asked to play. */
export interface Match extends MatchTerms {
  plain: Plain;
  script?: Script;
  chanceOf(setup: Setup): Chance;
  /** The next move, where nobody is asked. The game must not be over. */
  ownMove(position: Position): Move;
}

/** The game in flags and plain text. */
export interface Plain<S extends Setup = Setup, V extends View = View> {
  definition: Definition<S, V>;
  /** Reads --players and the game's own options. */
  setupOf?(flags: PlayFlags): S;
  /** Takes the place of unattended play for one player, who is never asked. */
  playAlone?(match: Match, flags: PlayFlags): Promise<void>;
  /** The first lines of a transcript. */
  opening?(view: V): string[];
  /** A move's lines in a transcript, given the view after it. */
  lines?(record: MoveRecord, view: V): Iterable<string>;
  /** What --faces or --coins lacks. `given` begins the sentence. */
  tooFew?(view: V, given: string, match: Match): Refusal;
  /** Why faces are left over. */
  ending?(view: V): string;
}

/** The game with somebody at the keyboard. */
export interface Attended<S extends Setup = Setup, V extends View = View> {
  rules: string;
  /** Asks for the settings that `given` leaves open. Those of `setup` are the defaults. */
  firstWindow?(setup: S, given: PlayFlags): Promise<S>;
  /** What a classic game does without. The first menu offers it, so that it costs that game no press. */
  extras?: { label: string; ask(setup: S): Promise<S> };
  /** A line on each house rule in force. */
  houseRules?(setup: S): string[];
  /** Each kind of move, in the menu's order. Betting and quitting are the same in every game. */
  menu(view: V): Record<Exclude<V["allowed"][number], "bet" | "quit">, MenuEntry | MenuEntry[]>;
  /** What stands above the menu. `chances` is the line that gives `odds`, while there is one. */
  situation?(view: V, chances: string[], odds: WinOdds | SoloOdds | undefined): string[];
  /** What is said before a move is made. */
  heading?(move: Move, view: V): string | undefined;
  /** The dice to draw for a record that moved only some of them. */
  cast?(record: MoveRecord, view: V): Cast | undefined;
  /** Shows what came of a move, given the view after it. */
  showResult?(record: MoveRecord, view: V): void | Promise<void>;
}

export interface Cast {
  faces: readonly Face[];
  /** The places of the dice that tumble. */
  moving: readonly number[];
}

export interface MenuEntry extends Omit<Item<string>, "value"> {
  /** What the move has besides its kind and its seat. */
  details?: object;
  /** Asks for a move's details, some of which may be `typed`. Gives null if the player thinks better of it. */
  ask?(typed?: string): Promise<object | null>;
}

/** The game in `odds` and `simulate`. */
export interface Figures<V extends View = View> {
  /** Refuses the last faces of --faces if they are too few for a throw. */
  checkFacesLeft?(view: V, left: number): void;
  oddsLines?(view: V, odds: WinOdds | SoloOdds): string[];
  /** The paragraphs on a simulation, given the view at its start. */
  summary?(view: V, tally: Tally, terms: MatchTerms): string[][] | Promise<string[][]>;
  /** What the JSON of a simulation adds. */
  json?(tally: Tally): object;
  /** The CSV's columns after the winner, and the JSON's name for the mean length. */
  names?: { columns: string; mean: string };
}
