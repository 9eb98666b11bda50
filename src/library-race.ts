/** Unique Six as programs see it: the same rules, under one name for each range of seats. */
import type { Chance } from "./core/chance.ts";
import { checkSetup } from "./core/check-setup.ts";
import { namesOf } from "./core/checks.ts";
import type { WinOdds } from "./core/study.ts";
import { createGame } from "./games/unique-six/press-on/rules.ts";
import type { UniqueSix } from "./games/unique-six/rules.ts";
import type * as words from "./games/unique-six/words.ts";
import { RACE_SEATS } from "./games/unique-six/words.ts";

export type RaceSetup = words.UniqueSixSetup<number>;
export type RaceMove = words.UniqueSixMove<number>;
export type RaceRecord = words.UniqueSixRecord<number>;
export type RaceView = words.UniqueSixView<number>;
export type RaceReport = words.UniqueSixReport<number>;
export type RaceOdds = WinOdds;

/** Unique Six for two to six players: the first to roll every face wins. */
export class Race {
  readonly #game: UniqueSix;

  /** Default: two players. */
  constructor(setup: RaceSetup = {}, chance?: Chance) {
    checkSetup(setup);
    const { players = new Array(new.target.seats[0]).fill({}), starts, mode, houseRules } = setup;
    namesOf(players, new.target.seats);
    this.#game = createGame({ players, starts, mode, houseRules }, chance);
  }

  /** @internal */
  static readonly seats: readonly number[] = RACE_SEATS;

  /** Checks a move and draws its face. Changes nothing. */
  decide(move: RaceMove): RaceRecord {
    return this.#game.decide(move);
  }

  /** The only way in which a race changes. Refuses a record that breaks the rules. */
  apply(record: RaceRecord): void {
    this.#game.apply(record);
  }

  /** What is on the table now, as plain data. */
  view(): RaceView {
    return this.#game.view();
  }

  /** The results so far. */
  report(): RaceReport {
    return this.#game.report();
  }
}

/** @internal What the library calls `UniqueSix`, whose released types have two seats. */
export const ForOneOrTwo = class UniqueSix extends Race {
  static override readonly seats = [1, 2];
};
