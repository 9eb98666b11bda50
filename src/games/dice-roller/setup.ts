import { checkAmount } from "../../core/amounts.ts";
import { checkChoice, checkSetup, seatsOf } from "../../core/checks.ts";
import { defaultName, readNames } from "../../core/names.ts";
import { MODES, type Mode, type Pair, perSeat } from "../../core/words.ts";

export const MAX_MONEY = 1_000_000;
export const DICE_CHOICES = [1, 2, 3, 4, 5] as const;
export const ROLL_CHOICES = [1, 3, 5] as const;
export const DEFAULTS = { money: 100, dice: 2, rolls: 3 } as const;

/** What the first window takes. Whatever is left out has its default. */
export interface DiceRollerSetup {
  players?: readonly { name?: string; money?: number }[];
  dice?: number;
  rolls?: number;
  mode?: Mode;
}

/** A setup that is checked and complete. */
export interface Terms {
  players: Pair<{ name: string; money: number }>;
  dice: number;
  rolls: number;
  mode: Mode;
}

export function termsOf(setup: DiceRollerSetup): Terms {
  checkSetup(setup);
  const { players = [{}, {}], dice = DEFAULTS.dice, rolls = DEFAULTS.rolls, mode = "shared" } = setup;
  const names = readNames(seatsOf(players, [2]).map((seat) => players[seat]?.name ?? defaultName(seat)));
  return {
    players: perSeat((seat) => ({
      name: names[seat] as string,
      money: checkAmount(players[seat]?.money ?? DEFAULTS.money, "Money", MAX_MONEY),
    })),
    dice: checkChoice(dice, DICE_CHOICES, "The number of dice"),
    rolls: checkChoice(rolls, ROLL_CHOICES, "The number of rolls"),
    mode: checkChoice(mode, MODES, "The mode"),
  };
}
