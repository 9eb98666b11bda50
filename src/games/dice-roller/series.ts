import { type DiceRollerReport, type GameResult, type PairSeat, perSeat } from "./words.ts";

/** Each seat's longest run of wins, and what A has gained, and so B lost: at the start, and after each game. */
export function series({ games }: DiceRollerReport): { streaks: number[]; gains: number[] } {
  let gain = 0;
  return {
    streaks: perSeat((seat) => longestStreak(games, seat)),
    gains: [0, ...games.map(({ winner, bet, stake = bet }) => (gain += winner === 0 ? stake : -stake))],
  };
}

function longestStreak(games: readonly GameResult[], seat: PairSeat): number {
  let [streak, longest] = [0, 0];
  for (const { winner } of games) {
    streak = winner === seat ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return longest;
}
