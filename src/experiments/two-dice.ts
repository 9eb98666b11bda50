/** Sums of dice: the first throw of a game of Dice Roller. */
import { readAmount } from "../core/amounts.ts";
import { Refusal } from "../core/refusal.ts";
import { totalsOf } from "../core/study.ts";
import { FACES } from "../core/types.ts";
import { DEFAULTS } from "../games/dice-roller/setup.ts";
import type { DiceRollerView } from "../games/dice-roller/types.ts";
import * as say from "../i18n/compiled/experiments.ts";
import { grouped } from "../i18n/formats.ts";
import type { Experiment } from "./experiment.ts";
import { againstComputer } from "./ruin.ts";

const DICE = 2;
const TOTALS = { from: DICE, to: DICE * FACES.length };

export const twoDice: Experiment<DiceRollerView> = {
  id: "two-dice",
  trial: "throw",
  plan: (pupil) => againstComputer(pupil, [DEFAULTS.money, DEFAULTS.money], DICE),
  trialsEach: FACES.length ** DICE,
  outcomeOf: ({ throws, totals }) => (throws[0].length > 0 ? totals[0] : undefined),
  read(typed): number {
    const range = (): string => say.totalRange({ min: TOTALS.from, max: TOTALS.to });
    const total = readAmount(typed, range, TOTALS.to);
    if (total < TOTALS.from) throw new Refusal("bad-amount", range());
    return total;
  },
  csv: { file: "totals", column: "total" },
  exact: totalsOf(DICE),
  shown: TOTALS,
  figureOf: (counts) => counts.indexOf(Math.max(...counts)),
  guesses: { ...TOTALS, isWhole: true },
  scale: 1,
  detail: "pairs",
  words: {
    name: say.twoDice,
    question: say.twoDiceQuestion,
    task: say.twoDiceTask,
    axis: say.twoDiceAxis,
    figure: say.twoDiceFigure,
    mean: say.twoDiceMean,
    example: say.twoDiceExample,
    outcome: grouped,
  },
};
