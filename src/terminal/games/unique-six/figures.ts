import { meanOf } from "../../../core/distributions.ts";
import { nameAt } from "../../../core/game.ts";
import type { WinOdds } from "../../../core/study.ts";
import { FACES } from "../../../core/words.ts";
import { stakes } from "../../../games/unique-six/commentary.ts";
import { rollsToSixFaces, rollsToWinRace } from "../../../games/unique-six/distributions.ts";
import { luck } from "../../../games/unique-six/luck.ts";
import { odds } from "../../../games/unique-six/study.ts";
import type { UniqueSixView } from "../../../games/unique-six/words.ts";
import { title } from "../../../messages/compiled/unique-six.ts";
import { count } from "../../../messages/formats.ts";
import { binsOf, type Tally } from "../../../simulation/tally.ts";
import type { Figures } from "../../game.ts";
import { oddsLine } from "../../odds-line.ts";
import { histogram } from "../../simulate/histogram.ts";
import { mean, wins } from "../../simulate/summary.ts";

const SOLO_ROLLS = { from: FACES.length, to: 36 };
const RACE_ROLLS = { from: FACES.length, to: 26 };

export const figures: Figures<UniqueSixView> = {
  oddsLines(view): string[] {
    const isSoloOver = view.players.length === 1 && view.phase === "over";
    return [stakes(view), isSoloOver ? luck(view.totalRolls) : oddsLine(view, odds(view), 1)];
  },
  summary(view, tally): string[][] {
    const trials = count(tally.trials, "trial");
    if (view.players.length === 1) return [[`${trials} of ${title()}.`], ...solo(tally)];
    return [[`${trials} of a race, which ${nameAt(view, 0)} starts.`], ...race(view, tally)];
  },
};

function solo({ lengths }: Tally): string[][] {
  const exact = rollsToSixFaces();
  return [histogram("rolls", binsOf(lengths, SOLO_ROLLS, exact)), [mean("rolls", lengths, meanOf(exact))]];
}

function race(view: UniqueSixView, tally: Tally): string[][] {
  const exact = rollsToWinRace();
  return [
    histogram("rolls", binsOf(tally.lengths, RACE_ROLLS, exact)),
    wins(view, tally, (odds(view) as WinOdds).win),
    [mean("rolls of the winner", tally.lengths, meanOf(exact))],
  ];
}
