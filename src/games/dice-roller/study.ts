/** The mathematics of Dice Roller. */
import { totalsOf } from "../../core/distributions.ts";
import type { Score, Trial, WinOdds } from "../../core/study.ts";
import { FACES, sum } from "../../core/words.ts";
import { DICE_CHOICES, ROLL_CHOICES } from "./setup.ts";
import { type DiceRollerView, type Pair, type PairSeat, perSeat, SEATS } from "./words.ts";

const OPPOSITE_FACES = FACES.length + 1;
/** The last number below 1, for a chance that would round to a certainty which it is not. */
export const ALMOST_SURE = 1 - Number.EPSILON / 2;

export function odds({
  result,
  throws,
  totals,
  dice,
  rolls,
}: DiceRollerView): WinOdds & { win: Pair<number> } {
  if (result) return { win: perSeat((seat) => (seat === result.winner ? 1 : 0)), tie: result.coin ? 1 : 0 };
  const toCome = perSeat((seat) => (rolls - throws[seat].length) * dice);
  // Opposite faces add up to 7, so a die for B is as good as a die for A, less 7.
  const headStart = totals[0] - totals[1] - toCome[1] * OPPOSITE_FACES;
  // Each outcome is added up by itself: taken from 1, a tiny chance would round to nothing.
  const higher: Pair<number> = [0, 0];
  let tie = 0;
  for (const [total, chance] of totalsOf(sum(toCome)).entries()) {
    const lead = headStart + total;
    if (lead === 0) tie += chance;
    else higher[lead > 0 ? 0 : 1] += chance;
  }
  const all = sum(higher) + tie;
  const win = perSeat((seat) => (higher[seat] + tie / 2) / all);
  return { win: win.includes(0) ? win : perSeat((seat) => Math.min(win[seat], ALMOST_SURE)), tie: tie / all };
}

/** Every game is fair, so a player's chance to ruin the other is their share of the money, whatever the bets. */
export function matchOdds(money: Pair<number>): Pair<number> {
  return perSeat((seat) => money[seat] / sum(money));
}

/** The mean number of games until ruin. It is this simple only if the bet never has to drop. */
export function expectedGames([a, b]: Pair<number>, bet: number): number | undefined {
  return a % bet === 0 && b % bet === 0 ? (a / bet) * (b / bet) : undefined;
}

export function trialOf({ leader, gamesSettled, totals, players }: DiceRollerView): Trial {
  return {
    winner: leader,
    length: gamesSettled,
    end: { totals, money: perSeat((seat) => players[seat].money), gain: players[0].gain },
  };
}

export function scoresOf({ players, throws, totals, result }: DiceRollerView): Score[] {
  return perSeat((seat) => ({
    score: totals[seat],
    isWinner: seat === result?.winner,
    money: players[seat].money,
    faces: throws[seat].flat(),
  }));
}

/** Whether all that the odds read could have come from a game. */
export function isView({ dice, rolls, throws, totals, result }: DiceRollerView): boolean {
  const isAmong = (value: unknown, choices: readonly unknown[]): boolean => choices.includes(value);
  const isSeated = (seat: PairSeat): boolean =>
    Array.isArray(throws?.[seat]) && throws[seat].length <= rolls && Number.isInteger(totals?.[seat]);
  const isSound = isAmong(dice, DICE_CHOICES) && isAmong(rolls, ROLL_CHOICES) && SEATS.every(isSeated);
  return isSound && (!result || isAmong(result.winner, SEATS));
}
