/** What a game adds to its definition to be played at the terminal. Whatever is optional has a default. */

import type { Chance } from "../core/chance.ts";
import type { Definition, Position, Setup, View } from "../core/game.ts";
import type { Refusal } from "../core/refusal.ts";
import type { SoloOdds, WinOdds } from "../core/study.ts";
import type { Coin, Face, Move, MoveRecord } from "../core/types.ts";
import type { Save } from "../table/save.ts";
import type { MatchTerms } from "../table/simulation.ts";
import type { Tally } from "../table/tally.ts";
import type { GameOption, PlayFlags } from "./flags.ts";

export interface TerminalGame<S extends Setup = Setup, V extends View = View> {
  /** Its line among the commands in --help. */
  description: string;
  /** The help on --players. */
  players: string;
  /** Its line among the examples in --help. */
  example: string;
  options?: GameOption[];
  definition: Definition<S, V>;
  /** Reads --players and the game's own options. */
  setupOf?(flags: PlayFlags): S;
  /** Takes the place of unattended play for one player, who is never asked. */
  playAlone?(match: Match, flags: PlayFlags): Promise<void>;
  /** The first lines of a transcript. */
  opening?(view: V): string[];
  /** A move's lines in a transcript, given the view after it. */
  lines?(record: MoveRecord, view: V): Iterable<string>;
  /** The refusal when --faces or --coins runs out. `given` is the start of its sentence. */
  tooFew?(view: V, given: string, match: Match): Refusal;
  /** Why faces are left over. */
  ending?(view: V): string;
  /** The paragraphs of `replay --review`, for a save that has been checked. */
  review?(save: Save): string[][];
  figures?: Figures<V>;
  /** Loaded only at a terminal, as the prompts library is slow to load. */
  attended(): Promise<Attended<S, V>>;
}

/** What --faces and --coins gave. */
export interface Script {
  faces: Face[];
  coins: Coin[];
}

/** A match or race that the command was asked to play. */
export interface Match extends MatchTerms {
  game: TerminalGame;
  script?: Script;
  chanceOf(setup: Setup): Chance;
  /** The next move, where nobody is asked. The game must not be over. */
  ownMove(position: Position): Move;
}

/** The game with somebody at the keyboard. */
export interface Attended<S extends Setup = Setup, V extends View = View> {
  rules: string;
  /** Asks for the settings that `given` leaves open. Those of `setup` are the defaults. */
  firstWindow?(setup: S, given: PlayFlags): Promise<S>;
  /** House rules and the computer. The first menu offers them, so a classic game is not asked about them. */
  extras?: { label: string; ask(setup: S): Promise<S> };
  /** A line on each house rule in force. */
  houseRules?(setup: S): string[];
  /** Each kind of move, in the menu's order. Betting and quitting are the same in every game. */
  menu(view: V): Menu<V>;
  /** What stands above the menu. `chances` is the line that gives `odds`, while there is one. */
  situation?(view: V, chances: string[], odds: WinOdds | SoloOdds | undefined): string[];
  /** What is said before a move is made. */
  heading?(move: Move, view: V): string | undefined;
  /** The dice to show for a move that threw only some of them. */
  shownDice?(record: MoveRecord, view: V): ShownDice | undefined;
  /** Shows what came of a move, given the view after it. */
  showResult?(record: MoveRecord, view: V): void;
}

export interface ShownDice {
  faces: readonly Face[];
  /** The places of the dice that tumble. */
  moving: readonly number[];
}

/** One line of a menu. */
export interface Item<T> {
  value: T;
  label: string;
  /** What takes this item at once: one character, or "digits" for any of them. */
  shortcut?: string;
  /** Stands beside the label, in place of the shortcut. */
  hint?: string;
}

export type Menu<V extends View> = Record<
  Exclude<V["allowed"][number], "bet" | "quit">,
  MenuEntry | MenuEntry[]
>;

export interface MenuEntry extends Omit<Item<string>, "value"> {
  /** What the move has besides its kind and its seat. */
  details?: object;
  /** Asks for a move's details, some of which may be `typed`. Gives null if the player goes back. */
  ask?(typed?: string): Promise<object | null>;
}

/** The game in `odds` and `simulate`. */
export interface Figures<V extends View = View> {
  /** Refuses the last faces of --faces if they are too few for a throw. */
  checkFacesLeft?(view: V, left: number): void;
  oddsLines?(view: V, odds: WinOdds | SoloOdds): string[];
  /** The paragraphs on a simulation, given the view at its start. */
  summary?(view: V, tally: Tally, terms: MatchTerms): string[][];
  /** What the JSON of a simulation adds. */
  json?(tally: Tally): object;
  /** The CSV's columns after the winner, and the JSON's name for the mean length. */
  names?: { columns: string; mean: string };
}
