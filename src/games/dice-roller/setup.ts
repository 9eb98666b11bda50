import { checkAmount } from "../../core/amounts.ts";
import { checkChoice, checkHouseRules, checkMode, checkSetup, namesOf } from "../../core/checks.ts";
import type { Entrant, Plan, Setup } from "../../core/game.ts";
import type { Mode } from "../../core/types.ts";
import * as why from "../../i18n/compiled/dice-roller-refusals.ts";
import { moneyRange } from "../../i18n/compiled/refusals.ts";
import { HOUSE_RULES, type HouseRule, type Pair, perSeat } from "./types.ts";

export const MAX_MONEY = 1_000_000;
export const MAX_LENGTH = 1000;
export const DICE_CHOICES = [1, 2, 3, 4, 5] as const;
export const ROLL_CHOICES = [1, 3, 5] as const;
/** The lengths that a first window offers. With 0, a match has none. */
export const LENGTH_CHOICES = [0, 5, 10] as const;
export const DEFAULTS = { money: 100, dice: 2, rolls: 3 } as const;

/** What the first window takes. Whatever is left out has its default. */
export interface DiceRollerSetup {
  players?: readonly { name?: string; money?: number }[];
  dice?: number;
  rolls?: number;
  mode?: Mode;
  houseRules?: readonly HouseRule[];
  /** The number of games after which the match ends, if ruin has not come first. */
  length?: number;
}

/** A setup as a save holds it. */
export interface MatchSetup extends Setup {
  players: (Entrant & { money: number })[];
  dice: number;
  rolls: number;
  houseRules?: readonly HouseRule[];
  length?: number;
}

export type DiceRollerPlan = Plan<MatchSetup>;

/** A setup that is checked and complete. */
export interface Terms {
  players: Pair<{ name: string; money: number }>;
  dice: number;
  rolls: number;
  mode: Mode;
  houseRules: HouseRule[];
  length: number | undefined;
}

export function termsOf(setup: DiceRollerSetup): Terms {
  checkSetup(setup);
  const { players = [{}, {}], dice = DEFAULTS.dice, rolls = DEFAULTS.rolls, mode = "shared" } = setup;
  const names = namesOf(players, [2]);
  return {
    players: perSeat((seat) => ({
      name: names[seat] as string,
      money: checkAmount(players[seat]?.money ?? DEFAULTS.money, moneyRange, MAX_MONEY),
    })),
    dice: checkChoice(dice, DICE_CHOICES, why.badDice),
    rolls: checkChoice(rolls, ROLL_CHOICES, why.badRolls),
    mode: checkMode(mode),
    houseRules: checkHouseRules(setup.houseRules, HOUSE_RULES),
    length: setup.length === undefined ? undefined : checkAmount(setup.length, why.lengthRange, MAX_LENGTH),
  };
}
