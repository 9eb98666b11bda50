import { meanOf, totalsOf } from "../../../core/distributions.ts";
import { nameAt } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import { FACES } from "../../../core/words.ts";
import { standing } from "../../../games/dice-roller/commentary.ts";
import { expectedGames, matchOdds, odds } from "../../../games/dice-roller/study.ts";
import { type DiceRollerView, perSeat } from "../../../games/dice-roller/words.ts";
import { title } from "../../../messages/compiled/dice-roller.ts";
import { count, grouped } from "../../../messages/formats.ts";
import { finePercent } from "../../../messages/percent.ts";
import { binsOf, stepFor, type Tally } from "../../../simulation/tally.ts";
import type { Figures } from "../../game.ts";
import { oddsLine } from "../../odds-line.ts";
import { histogram } from "../../simulate/histogram.ts";
import { mean, wins } from "../../simulate/summary.ts";

/** A histogram fits one screen. */
const MOST_ROWS = 32;

export const figures: Figures<DiceRollerView> = {
  names: { columns: "games,total_a,total_b,money_a,money_b", mean: "meanGames" },
  checkFacesLeft({ dice }, left): void {
    if (left >= dice) return;
    const cause = `--faces ends in the middle of a throw of ${dice} dice`;
    throw new Refusal("bad-faces", `${cause}. Add ${count(dice - left, "face")}, or change --dice.`);
  },
  oddsLines(view): string[] {
    const totals = perSeat((seat) => {
      const rolls = `${view.throws[seat].length} of ${count(view.rolls, "throw")}`;
      return `${nameAt(view, seat)} has ${view.totals[seat]} after ${rolls}.`;
    });
    const exact = odds(view);
    const tie = `Chance of a tie, which the coin settles: ${finePercent(exact.tie)}.`;
    return [totals.join(" "), oddsLine(view, exact, 1), tie];
  },
  summary(view, tally, { games = 1 }): string[][] {
    const length = games === 1 ? "one game" : `up to ${grouped(games)} games`;
    const dice = `${count(view.dice, "die", "dice")} and ${count(view.rolls, "roll")}`;
    return [
      [
        `${count(tally.trials, "trial")} of ${title()}: ${length} with ${dice}.`,
        `${standing(view)} The bet is ${grouped(view.bet)}.`,
      ],
      ...(games === 1 ? oneGame(view, tally) : match(view, tally)),
    ];
  },
};

function oneGame(view: DiceRollerView, tally: Tally): string[][] {
  const from = view.dice * view.rolls;
  const to = from * FACES.length;
  const exact = totalsOf(from);
  return [
    histogram("total", binsOf(tally.totals, { from, to, width: stepFor(to - from + 1, MOST_ROWS) }, exact)),
    wins(view, tally, odds(view).win),
    [mean(`total of ${nameAt(view, 0)}`, tally.totals, meanOf(exact))],
  ];
}

/** Theory knows matches that are played to the end, so it is set beside these only if all of them were. */
function match(view: DiceRollerView, tally: Tally): string[][] {
  const money = perSeat((seat) => view.players[seat].money);
  const exact = matchOdds(money);
  const to = tally.lengths.length - 1;
  const lengths = histogram("games", binsOf(tally.lengths, { from: 1, to, width: stepFor(to, MOST_ROWS) }));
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
