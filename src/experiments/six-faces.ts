/** The coupon collector: how many rolls a solo game of Unique Six takes. */

import { readAmount } from "../core/amounts.ts";
import { Refusal } from "../core/refusal.ts";
import { meanOf } from "../core/study.ts";
import { FACES } from "../core/types.ts";
import { uniqueSix } from "../games/unique-six/definition.ts";
import { rollsToSixFaces } from "../games/unique-six/distributions.ts";
import type { UniqueSixView } from "../games/unique-six/types.ts";
import * as why from "../i18n/compiled/class-refusals.ts";
import * as say from "../i18n/compiled/experiments.ts";
import { sixFacesAbout, sixFacesTitle } from "../i18n/compiled/unique-six-lessons.ts";
import { grouped } from "../i18n/formats.ts";
import type { Experiment } from "./experiment.ts";

const FEWEST_ROLLS = FACES.length;
/** Fewer than one game in 10^78 is longer. */
export const MOST_ROLLS = 1000;

export const sixFaces: Experiment<UniqueSixView> = {
  id: "six-faces",
  trial: "game",
  plan: (pupil) => ({ game: uniqueSix.id, setup: { mode: "shared", players: [pupil], starts: 0 } }),
  outcomeOf: (view) =>
    view.phase === "over" && view.quitter === null ? uniqueSix.study.trialOf(view).length : undefined,
  isWin: () => true,
  read(typed): number {
    const rolls = readAmount(typed, () => why.rollsRange({ min: FEWEST_ROLLS, max: MOST_ROLLS }), MOST_ROLLS);
    if (rolls < FEWEST_ROLLS) throw new Refusal("bad-amount", why.tooFewRolls({ rolls, min: FEWEST_ROLLS }));
    return rolls;
  },
  csv: { file: "rolls-to-six-faces", column: "rolls" },
  exact: rollsToSixFaces(),
  // About one game in a hundred is longer.
  shown: { from: FEWEST_ROLLS, to: 35 },
  figureOf: meanOf,
  guesses: { from: FEWEST_ROLLS, to: MOST_ROLLS, isWhole: false },
  scale: 1,
  words: {
    name: say.sixFaces,
    question: say.sixFacesQuestion,
    task: say.sixFacesTask,
    axis: say.sixFacesAxis,
    figure: say.sixFacesFigure,
    mean: say.sixFacesFigure,
    example: say.sixFacesExample,
    outcome: grouped,
    title: sixFacesTitle,
    about: sixFacesAbout,
  },
};
