/** What a game adds to its definition to be played at the terminal. Whatever is optional has a default. */

import type { Chance } from "../core/chance.ts";
import type { Definition, Setup, View } from "../core/game.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Coin, Face, Move, MoveRecord } from "../core/words.ts";
import type { Tally } from "../simulation/tally.ts";
import type { MatchTerms } from "../table/match-terms.ts";
import type { Item } from "./attended/menu.ts";
import type { PlayFlags } from "./flags.ts";

/** What --help needs. The rest comes in three parts, each loaded by the commands that use it. */
export interface TerminalGame {
  description: string;
  /** The help on --players. */
  players: string;
  /** Its line among the examples. */
  example: string;
  options?: GameOption[];
  plain(): Promise<{ plain: Plain }>;
  attended(): Promise<{ attended: Attended }>;
  figures?(): Promise<{ figures: Figures }>;
}

export interface GameOption {
  flags: string;
  help: string;
  /** The commands that take it, besides the game's own. */
  alsoFor?: ("odds" | "simulate")[];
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
}

/** The game in flags and plain text. */
export interface Plain<S extends Setup = Setup, V extends View = View> {
  definition: Definition<S, V>;
  /** Reads --players and the game's own options. */
  setupOf?(flags: PlayFlags): S;
  /** Takes the place of unattended play for one player, who is never asked. */
  playAlone?(match: Match, flags: PlayFlags): Promise<void>;
  /** The first line of a transcript. */
  opening?(view: V): string;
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
  /** Each kind of move, in the menu's order. Betting and quitting are the same in every game. */
  menu(view: V): Record<Exclude<V["allowed"][number], "bet" | "quit">, MenuEntry>;
  /** What stands above the menu. `chances` is the line of odds, while there is one. */
  situation?(view: V, chances: string[]): string[];
  /** What is said before a move is made. */
  heading?(move: Move, view: V): string | undefined;
  /** Shows what came of a move, given the view after it. */
  showResult?(record: MoveRecord, view: V): void;
}

export interface MenuEntry extends Omit<Item<string>, "value"> {
  /** Asks for a move's details, some of which may be `typed`. Gives null if the player thinks better of it. */
  ask?(typed?: string): Promise<object | null>;
}

/** The game in `odds` and `simulate`. */
export interface Figures<V extends View = View> {
  /** Refuses the last faces of --faces if they are too few for a throw. */
  checkFacesLeft?(view: V, left: number): void;
  oddsLines?(view: V): string[];
  /** The paragraphs on a simulation, given the view at its start. */
  summary?(view: V, tally: Tally, terms: MatchTerms): string[][];
  /** The CSV's columns after the winner, and the JSON's name for the mean length. */
  names?: { columns: string; mean: string };
}
