/** The games as programs see them. Released types stay true, so seats and moves are named here for good. */
import type { Chance } from "./core/chance.ts";
import { checkSetup } from "./core/check-setup.ts";
import { Refusal } from "./core/refusal.ts";
import type { Advice as AnyAdvice, WinOdds as AnyWinOdds, SoloOdds } from "./core/study.ts";
import { isView as isMatchView } from "./games/dice-roller/house/is-view.ts";
import { HouseDiceRoller } from "./games/dice-roller/house/rules.ts";
import * as diceRoller from "./games/dice-roller/house/study.ts";
import type { DiceRollerSetup } from "./games/dice-roller/setup.ts";
import type {
  DiceRollerMove,
  DiceRollerRecord,
  DiceRollerReport,
  DiceRollerView,
} from "./games/dice-roller/words.ts";
import * as uniqueSix from "./games/unique-six/press-on/study.ts";
import type * as race from "./games/unique-six/words.ts";
import { ForOneOrTwo, type RaceMove, type RaceOdds, type RaceView } from "./library-race.ts";

export type Seat = 0 | 1;
/** What a player means to do. */
export type Move = DiceRollerMove | { type: "stop"; seat: Seat };
/** A move together with what chance gave it. */
export type MoveRecord = DiceRollerRecord | { type: "stop"; seat: Seat };

export type UniqueSixSetup = race.UniqueSixSetup<Seat>;
export type UniqueSixView = race.UniqueSixView<Seat, Move["type"]>;
export type UniqueSixReport = race.UniqueSixReport<Seat>;

export interface WinOdds extends AnyWinOdds {
  win: [number, number];
}

/** A choice, and the chooser's expected gain from it in this game, in money. In a race, their chance to win. */
export type Advice = AnyAdvice<Move>;

interface Game<View, Report> {
  /** Checks a move and draws its faces. Changes nothing. */
  decide(move: Move): MoveRecord;
  /** The only way in which a game changes. Refuses a record that breaks the rules. */
  apply(record: MoveRecord): void;
  /** What is on the table now, as plain data. */
  view(): View;
  /** The results so far. */
  report(): Report;
}

interface GameClass<Setup, Instance> {
  new (setup?: Setup, chance?: Chance): Instance;
  readonly prototype: Instance;
}

/** A match of Dice Roller: the higher total wins the bet, and a coin settles a tie. */
export interface DiceRoller extends Game<DiceRollerView, DiceRollerReport> {}
export const DiceRoller: GameClass<DiceRollerSetup, DiceRoller> = class DiceRoller {
  // The rules are held and not extended, so that a program's own subclass cannot clash with their members.
  readonly #match: HouseDiceRoller;

  constructor(setup: DiceRollerSetup = {}, chance?: Chance) {
    checkSetup(setup);
    this.#match = new HouseDiceRoller(setup, chance);
  }

  decide(move: Move): MoveRecord {
    return this.#match.decide(move as DiceRollerMove);
  }

  apply(record: MoveRecord): void {
    this.#match.apply(record as DiceRollerRecord);
  }

  view(): DiceRollerView {
    return this.#match.view();
  }

  report(): DiceRollerReport {
    return this.#match.report();
  }
};

/** Unique Six, alone or as a race: the first to roll every face wins. */
export interface UniqueSix extends Game<UniqueSixView, UniqueSixReport> {}
export const UniqueSix = ForOneOrTwo as GameClass<UniqueSixSetup, UniqueSix>;

/** The exact odds of the game that a view shows. */
export function odds(view: DiceRollerView): WinOdds;
export function odds(view: DiceRollerView | UniqueSixView): WinOdds | SoloOdds;
export function odds(view: RaceView): RaceOdds;
export function odds(view: DiceRollerView | UniqueSixView | RaceView): RaceOdds | SoloOdds;
export function odds(view: DiceRollerView | UniqueSixView | RaceView): AnyWinOdds | SoloOdds {
  if (view?.game === "dice-roller" && isMatchView(view)) return diceRoller.odds(view);
  const raceView = view as race.UniqueSixView;
  if (view?.game === "unique-six" && uniqueSix.isView(raceView)) return uniqueSix.odds(raceView);
  throw new Refusal("bad-setup", "odds takes a view: odds(game.view()).");
}

/** The choices of the seat that is waited for, best first. None where there is nothing to choose. */
export function advice(view: DiceRollerView | UniqueSixView): Advice[];
export function advice(view: DiceRollerView | UniqueSixView | RaceView): AnyAdvice<Move | RaceMove>[];
export function advice(view: DiceRollerView | UniqueSixView | RaceView): AnyAdvice[] {
  if (view?.game === "dice-roller" && isMatchView(view)) return diceRoller.advice(view);
  const raceView = view as race.UniqueSixView;
  if (view?.game === "unique-six" && uniqueSix.isView(raceView)) return uniqueSix.advice(raceView);
  throw new Refusal("bad-setup", "advice takes a view: advice(game.view()).");
}
