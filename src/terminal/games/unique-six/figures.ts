/** Unique Six in `sixfold odds` and `sixfold simulate`. */
import { nameAt } from "../../../core/game.ts";
import type { WinOdds } from "../../../core/study.ts";
import { meanOf } from "../../../core/study.ts";
import { FACES } from "../../../core/types.ts";
import { luck, stakes } from "../../../games/unique-six/commentary.ts";
import { rollsToSixFaces, rollsToWinRace } from "../../../games/unique-six/distributions.ts";
import { odds } from "../../../games/unique-six/odds.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import { title } from "../../../i18n/compiled/unique-six.ts";
import { count } from "../../../i18n/formats.ts";
import type { MatchTerms } from "../../../table/simulation.ts";
import { binsOf, type Tally } from "../../../table/tally.ts";
import type { Figures } from "../../game.ts";
import { oddsLine } from "../../odds.ts";
import { fitted, histogram, levels, mean, wins } from "../../summary.ts";

const SOLO_ROLLS = { from: FACES.length, to: 36 };
const RACE_ROLLS = { from: FACES.length, to: 26 };

export const figures: Figures<UniqueSixView> = {
  oddsLines(view, exact): string[] {
    const isSoloOver = view.players.length === 1 && view.phase === "over";
    return [stakes(view), isSoloOver ? luck(view.totalRolls) : oddsLine(view, exact, 1), ...assumed(view)];
  },
  summary(view, tally, terms): string[][] {
    const trials = count(tally.trials, "trial");
    if (view.players.length === 1) return [[`${trials} of ${title()}.`], ...solo(tally)];
    const heading = `${trials} of a race, which ${nameAt(view, 0)} starts.`;
    if (!view.houseRules) return [[heading], ...race(view, tally)];
    return [[heading, "House rule: press on.", levels(terms)], ...pressOn(view, tally, terms)];
  },
};

function assumed({ houseRules, players }: UniqueSixView): string[] {
  if (!houseRules) return [];
  const play = players.length > 2 ? "everybody presses on to four faces" : "both make the best choices";
  return [`These odds assume that ${play}.`];
}

function solo({ lengths }: Tally): string[][] {
  const exact = rollsToSixFaces();
  return [histogram("rolls", binsOf(lengths, SOLO_ROLLS, exact)), [mean("rolls", lengths, meanOf(exact))]];
}

function race(view: UniqueSixView, tally: Tally): string[][] {
  const exact = rollsToWinRace(view.players.length);
  return [
    histogram("rolls", binsOf(tally.lengths, RACE_ROLLS, exact)),
    wins(view, tally, (odds(view) as WinOdds).win),
    [mean("rolls of the winner", tally.lengths, meanOf(exact))],
  ];
}

/** The exact odds hold unless a seat plays `easy`: the other levels play as the odds assume. */
function pressOn(view: UniqueSixView, tally: Tally, { plan }: MatchTerms): string[][] {
  const isKnown = plan.setup.players.every(({ computer }) => computer !== "easy");
  return [
    histogram("rolls", binsOf(tally.lengths, fitted(FACES.length, tally.lengths.length - 1))),
    wins(view, tally, isKnown ? (odds(view) as WinOdds).win : undefined),
    [mean("rolls of the winner", tally.lengths)],
  ];
}
