/** What `simulate` tells a person: play and theory, side by side. */
import { secureChance } from "../../core/chance.ts";
import { meanOf, rollsToSixFaces, rollsToWinRace, totalsOf } from "../../core/distributions.ts";
import { expectedGames, matchOdds, odds, type WinOdds } from "../../core/odds.ts";
import { count, grouped } from "../../core/text.ts";
import { FACES, type Pair, perSeat, sum } from "../../core/words.ts";
import type { DiceRollerView } from "../../games/dice-roller/rules.ts";
import type { UniqueSixView } from "../../games/unique-six/rules.ts";
import { finePercent } from "../../messages/percent.ts";
import { binsOf, type Tally } from "../../simulation/tally.ts";
import { nameAt, standing } from "../../table/commentary.ts";
import type { MatchTerms } from "../../table/match-terms.ts";
import { gameOf, type View } from "../../table/table.ts";
import { histogram, winners } from "./histogram.ts";

/** A histogram fits one screen. */
const MOST_ROWS = 32;
const SOLO_ROLLS = { from: FACES.length, to: 36 };
const RACE_ROLLS = { from: FACES.length, to: 26 };

export function summary({ plan, bet, games = 1 }: MatchTerms, tally: Tally): string[] {
  const view = gameOf(plan, secureChance()).view();
  const trials = count(tally.trials, "trial");
  if (view.game === "unique-six") {
    if (view.players.length === 1) return paragraphs([`${trials} of Unique Six.`], ...solo(tally));
    return paragraphs([`${trials} of a race, which ${nameAt(view, 0)} starts.`], ...race(view, tally));
  }

  const start = { ...view, bet: bet ?? view.bet };
  const length = games === 1 ? "one game" : `up to ${grouped(games)} games`;
  const dice = `${count(view.dice, "die", "dice")} and ${count(view.rolls, "roll")}`;
  return paragraphs(
    [
      `${trials} of Dice Roller: ${length} with ${dice}.`,
      `${standing(view)} The bet is ${grouped(start.bet)}.`,
    ],
    ...(games === 1 ? oneGame(start, tally) : match(start, tally)),
  );
}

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

function oneGame(view: DiceRollerView, tally: Tally): string[][] {
  const from = view.dice * view.rolls;
  const to = from * FACES.length;
  const exact = totalsOf(from);
  return [
    histogram("total", binsOf(tally.totals, { from, to, width: widthFor(to - from + 1) }, exact)),
    wins(view, tally, odds(view).win),
    [mean(`total of ${nameAt(view, 0)}`, tally.totals, meanOf(exact))],
  ];
}

/** Theory knows matches that are played to the end, so it is set beside these only if all of them were. */
function match(view: DiceRollerView, tally: Tally): string[][] {
  const money = perSeat((seat) => view.players[seat].money);
  const exact = matchOdds(money);
  const to = tally.lengths.length - 1;
  const lengths = histogram("games", binsOf(tally.lengths, { from: 1, to, width: widthFor(to) }));
  if (tally.unfinished === 0) {
    const note = "Every trial ended in ruin. The exact values are for a match with no limit on games.";
    return [
      lengths,
      wins(view, tally, exact),
      [mean("games", tally.lengths, expectedGames(money, view.bet)), note],
    ];
  }
  const notes = [
    `--games ended ${count(tally.unfinished, "trial")} before a ruin. There the winner is whoever gained money.`,
    `With no limit on games, ${nameAt(view, 0)} wins ${finePercent(exact[0])} of matches.`,
  ];
  return [lengths, wins(view, tally), [mean("games", tally.lengths), ...notes]];
}

function wins(view: View, { trials, wins }: Tally, exact?: Pair<number>): string[] {
  const bins = perSeat((seat) => ({ label: nameAt(view, seat), count: wins[seat], exact: exact?.[seat] }));
  const draws = trials - sum(wins);
  return winners(draws > 0 ? [...bins, { label: "(a draw)", count: draws }] : bins);
}

function mean(what: string, counts: number[], exact?: number): string {
  return `Mean ${what}: ${meanOf(counts).toFixed(2)}${exact === undefined ? "" : ` (exact: ${exact.toFixed(2)})`}.`;
}

/** The narrowest of 1, 2, 5, 10, 20… that fits this many outcomes on the screen. */
function widthFor(outcomes: number, unit = 1): number {
  return (
    [unit, 2 * unit, 5 * unit].find((width) => outcomes <= width * MOST_ROWS) ?? widthFor(outcomes, 10 * unit)
  );
}

function paragraphs(...blocks: string[][]): string[] {
  return blocks.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}
