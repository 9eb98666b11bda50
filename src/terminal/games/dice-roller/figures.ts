/** Dice Roller in `sixfold odds` and `sixfold simulate`. */
import { nameAt } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { WinOdds } from "../../../core/study.ts";
import { meanOf, totalsOf } from "../../../core/study.ts";
import { FACES } from "../../../core/types.ts";
import { standing } from "../../../games/dice-roller/commentary.ts";
import { expectedGames, matchOdds, odds, worthOf } from "../../../games/dice-roller/odds.ts";
import { type DiceRollerView, type HouseRule, perSeat } from "../../../games/dice-roller/types.ts";
import { title } from "../../../i18n/compiled/dice-roller.ts";
import { count, finePercent, grouped } from "../../../i18n/formats.ts";
import type { MatchTerms } from "../../../table/simulation.ts";
import { binsOf, type Tally } from "../../../table/tally.ts";
import type { Figures } from "../../game.ts";
import { oddsLine } from "../../odds.ts";
import { fitted, histogram, levels, mean, wins } from "../../summary.ts";
import { rulesInForce } from "./transcript.ts";

const ASSUMPTIONS: Record<HouseRule, string> = {
  rethrow: "These odds assume that both make the best re-throws.",
  double: "Doubling is left aside.",
};

export const figures: Figures<DiceRollerView> = {
  names: { columns: "games,total_a,total_b,money_a,money_b", mean: "meanGames" },
  json: ({ meanGain }) => ({ meanGain }),
  checkFacesLeft({ dice }, left): void {
    if (left >= dice) return;
    const cause = `--faces ends in the middle of a throw of ${dice} dice`;
    throw new Refusal("bad-faces", `${cause}. Add ${count(dice - left, "face")}, or change --dice.`);
  },
  oddsLines(view, exact: WinOdds): string[] {
    const totals = perSeat((seat) => {
      const rolls = `${view.throws[seat].length} of ${count(view.rolls, "throw")}`;
      return `${nameAt(view, seat)} has ${view.totals[seat]} after ${rolls}.`;
    });
    const tie = `Chance of a tie, which the coin settles: ${finePercent(exact.tie)}.`;
    const assumed = view.houseRules?.map((rule) => ASSUMPTIONS[rule]) ?? [];
    return [totals.join(" "), oddsLine(view, exact, 1), tie, ...assumed];
  },
  summary(view, tally, terms): string[][] {
    const games = Math.min(terms.games ?? Infinity, view.length ?? Infinity);
    const length = games === 1 ? "one game" : `up to ${grouped(games)} games`;
    const dice = `${count(view.dice, "die", "dice")} and ${count(view.rolls, "roll")}`;
    const heading = [
      `${count(tally.trials, "trial")} of ${title()}: ${length} with ${dice}.`,
      `${standing(view)} The bet is ${grouped(view.bet)}.`,
    ];
    if (!view.houseRules)
      return [heading, ...(games === 1 ? oneGame(view, tally) : match(view, tally, games))];
    return [
      [...heading, ...rulesInForce(view), levels(terms)],
      ...(games === 1 ? oneGameOfChoices(view, tally, terms) : matchOfChoices(view, tally)),
    ];
  },
};

function oneGame(view: DiceRollerView, tally: Tally): string[][] {
  const from = view.dice * view.rolls;
  const to = from * FACES.length;
  const exact = totalsOf(from);
  return [
    histogram("total", binsOf(tally.totals, fitted(from, to), exact)),
    wins(view, tally, odds(view).win),
    [mean(`total of ${nameAt(view, 0)}`, tally.totals, meanOf(exact))],
  ];
}

/** The exact values are for matches that end in ruin, so they are shown only if every trial did. */
function match(view: DiceRollerView, tally: Tally, games: number): string[][] {
  const money = perSeat((seat) => view.players[seat].money);
  const exact = matchOdds(money);
  const lengths = lengthsOf(tally);
  if (tally.unfinished === 0) {
    const note = "Every trial ended in ruin. The exact values are for a match with no limit on games.";
    return [
      lengths,
      wins(view, tally, exact),
      [mean("games", tally.lengths, expectedGames(money, view.bet)), note],
    ];
  }
  const limit = games === view.length ? "--length" : "--games";
  const notes = [
    `${limit} ended ${count(tally.unfinished, "trial")} before a ruin. There the winner is whoever gained money.`,
    `With no limit on games, ${nameAt(view, 0)} wins ${finePercent(exact[0])} of matches.`,
  ];
  return [lengths, wins(view, tally), [mean("games", tally.lengths), ...notes]];
}

/** Exact values hold only for best play, and the exact chances to win only without doubling. */
function oneGameOfChoices(view: DiceRollerView, tally: Tally, { plan }: MatchTerms): string[][] {
  const isBest = plan.setup.players.every(({ computer = "perfect" }) => computer === "perfect");
  // A game may be dropped after one throw.
  const totals = fitted(
    view.stake ? view.dice : view.dice * view.rolls,
    view.dice * view.rolls * FACES.length,
  );
  return [
    histogram("total", binsOf(tally.totals, totals)),
    wins(view, tally, isBest && !view.stake ? odds(view).win : undefined),
    [gain(view, tally, isBest ? worthOf(view, { type: "throw", seat: 0 }) : undefined)],
  ];
}

function matchOfChoices(view: DiceRollerView, tally: Tally): string[][] {
  return [lengthsOf(tally), wins(view, tally), [mean("games", tally.lengths), gain(view, tally)]];
}

function lengthsOf({ lengths }: Tally): string[] {
  return histogram("games", binsOf(lengths, fitted(1, lengths.length - 1)));
}

function gain(view: DiceRollerView, { meanGain, lengths }: Tally, exact?: number): string {
  const bets = (meanGain / meanOf(lengths) / view.bet).toFixed(3);
  const known = exact === undefined ? "" : ` (exact: ${exact.toFixed(2)})`;
  return `Mean gain of ${nameAt(view, 0)}: ${meanGain.toFixed(2)}${known}, which is ${bets} bets a game.`;
}
