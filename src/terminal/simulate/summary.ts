/** What `simulate` tells a person: play and theory, side by side. */

import { formOf, nameAt, type View } from "../../core/game.ts";
import { meanOf } from "../../core/study.ts";
import { sum } from "../../core/types.ts";
import { count } from "../../i18n/formats.ts";
import type { MatchTerms } from "../../table/simulation.ts";
import type { Tally } from "../../table/tally.ts";
import type { Figures, Match } from "../game.ts";
import { tableFor } from "../match.ts";
import { spaced } from "../output.ts";
import { winners } from "./histogram.ts";

export async function summary(match: Match, figures: Figures, tally: Tally): Promise<string[]> {
  const { definition, view } = tableFor(match).position();
  const title = formOf(definition, view.players.length).title();
  const paragraphs = (await figures.summary?.(view, tally, match)) ?? [
    [`${count(tally.trials, "trial")} of ${title}.`],
    wins(view, tally),
    [mean("rolls", tally.lengths)],
  ];
  return spaced(paragraphs);
}

/** Says how well each seat is played, where there is something to choose. */
export function levels({ plan: { setup } }: MatchTerms): string {
  const seats = setup.players.map(({ computer = "perfect" }, seat) => `${nameAt(setup, seat)} ${computer}`);
  return `Levels: ${seats.join(", ")}.`;
}

export function wins(view: View, { trials, wins }: Tally, exact?: number[]): string[] {
  const bins = wins.map((count, seat) => ({ label: nameAt(view, seat), count, exact: exact?.[seat] }));
  const draws = trials - sum(wins);
  return winners(draws > 0 ? [...bins, { label: "(a draw)", count: draws }] : bins);
}

export function mean(what: string, counts: number[], exact?: number): string {
  return `Mean ${what}: ${meanOf(counts).toFixed(2)}${exact === undefined ? "" : ` (exact: ${exact.toFixed(2)})`}.`;
}
