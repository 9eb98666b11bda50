/** The library, which docs/library.md describes: types, then the games, then questions about a view. */
import type { Chance } from "./core/chance.ts";
import { checkChoice, matchOver } from "./core/checks.ts";
import { nextMove, type Position } from "./core/game.ts";
import { Refusal } from "./core/refusal.ts";
import type { Advice as AnyAdvice, WinOdds as RaceOdds, SoloOdds } from "./core/study.ts";
import { type Move as AnyMove, LEVELS, type Level } from "./core/types.ts";
import { diceRoller } from "./games/dice-roller/definition.ts";
import { isView as isMatchView } from "./games/dice-roller/is-view.ts";
import { DiceRoller as DiceRollerRules } from "./games/dice-roller/rules.ts";
import type { DiceRollerSetup } from "./games/dice-roller/setup.ts";
import type {
  DiceRollerMove,
  DiceRollerRecord,
  DiceRollerReport,
  DiceRollerView,
} from "./games/dice-roller/types.ts";
import { uniqueSix } from "./games/unique-six/definition.ts";
import { UniqueSix as UniqueSixRules } from "./games/unique-six/rules.ts";
import type * as race from "./games/unique-six/types.ts";
import { isView as isRaceView, RACE_SEATS } from "./games/unique-six/types.ts";

export { type Chance, scriptedChance, secureChance } from "./core/chance.ts";
export { Die } from "./core/die.ts";
export { Refusal, type RefusalCode } from "./core/refusal.ts";
export { seededChance } from "./core/seeded.ts";
export type { SoloOdds, WinOdds as RaceOdds } from "./core/study.ts";
export type { Coin, Face, Level, Mode } from "./core/types.ts";
export type { DiceRollerSetup } from "./games/dice-roller/setup.ts";
export type {
  DiceRollerPhase,
  DiceRollerReport,
  DiceRollerView,
  GameResult,
  HouseRule,
} from "./games/dice-roller/types.ts";
export { Player } from "./games/unique-six/player.ts";
export type {
  UniqueSixMove as RaceMove,
  UniqueSixRecord as RaceRecord,
  UniqueSixReport as RaceReport,
  UniqueSixSetup as RaceSetup,
  UniqueSixView as RaceView,
} from "./games/unique-six/types.ts";

/** `DiceRoller` and `UniqueSix` have at most two seats, so a program can index a pair by one. `Race` takes any number. */
export type Seat = 0 | 1;
/** What a player means to do. */
export type Move = DiceRollerMove | { type: "stop"; seat: Seat };
/** A move together with what chance gave it. */
export type MoveRecord = DiceRollerRecord | { type: "stop"; seat: Seat };
export type UniqueSixSetup = race.UniqueSixSetup<Seat>;
export type UniqueSixView = race.UniqueSixView<Seat, Move["type"]>;
export type UniqueSixReport = race.UniqueSixReport<Seat>;
/** A choice, and the chooser's expected gain from it in this game, in money. In a race, their chance to win. */
export type Advice = AnyAdvice<Move>;

export interface WinOdds extends RaceOdds {
  win: [number, number];
}

type PairView = DiceRollerView | UniqueSixView;
type AnyView = PairView | race.UniqueSixView;

/** What the classes below have in common. They are typed by hand to give them the narrow `Seat` and one `Move`. */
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
export const DiceRoller: GameClass<DiceRollerSetup, DiceRoller> = DiceRollerRules;

/** Unique Six, alone or as a race for two: the first to roll every face wins. */
export interface UniqueSix extends Game<UniqueSixView, UniqueSixReport> {}
export const UniqueSix = class UniqueSix extends UniqueSixRules {
  static override readonly seats = [1, 2];
} as GameClass<UniqueSixSetup, UniqueSix>;

/** Unique Six as a race for two to six. */
export class Race extends UniqueSixRules {
  /** @internal */
  static override readonly seats = RACE_SEATS;
}

/** The exact odds of the game that a view shows. */
export function odds(view: DiceRollerView): WinOdds;
export function odds(view: PairView): WinOdds | SoloOdds;
export function odds(view: race.UniqueSixView): RaceOdds;
export function odds(view: AnyView): RaceOdds | SoloOdds;
export function odds(view: AnyView): RaceOdds | SoloOdds | undefined {
  return positionOf(view, "odds").definition.study.odds?.(view);
}

/** The choices of the seat that is waited for, best first. None where there is nothing to choose. */
export function advice(view: PairView): Advice[];
export function advice(view: AnyView): AnyAdvice<Move | race.UniqueSixMove>[];
export function advice(view: AnyView): AnyAdvice[] {
  return positionOf(view, "advice").definition.study.advice?.(view) ?? [];
}

/** The move that the computer would make at a level, for the seat that is waited for. Refused once play is over. */
export function choose(view: PairView, level: Level): Move;
export function choose(view: race.UniqueSixView, level: Level): race.UniqueSixMove;
export function choose(view: AnyView, level: Level): Move | race.UniqueSixMove;
export function choose(view: AnyView, level: Level): AnyMove {
  const position = positionOf(view, "choose");
  checkChoice(level, LEVELS, ({ given }) => `The level is "easy", "good" or "perfect", not ${given}.`);
  const move = position.definition.study.choose?.(view, level) ?? nextMove(position);
  if (!move) throw matchOver();
  return move;
}

/** An untyped program may pass anything, and the solver must not work on nonsense. */
function positionOf(view: AnyView, caller: string): Position {
  if (view?.game === "dice-roller" && isMatchView(view)) return { definition: diceRoller, view };
  if (view?.game === "unique-six" && isRaceView(view as race.UniqueSixView))
    return { definition: uniqueSix, view };
  throw new Refusal("bad-setup", `${caller} takes a view: ${caller}(game.view()).`);
}
