import type { Definition } from "../../core/game.ts";
import type { Score, Trial } from "../../core/study.ts";
import type { Move, Seat } from "../../core/types.ts";
import { title } from "../../i18n/compiled/dice-roller.ts";
import { choicesOf, foregone } from "./choices.ts";
import { costOfQuitting, narrate, stakes } from "./commentary.ts";
import { choose } from "./computer.ts";
import { advice, odds } from "./odds.ts";
import { DiceRoller } from "./rules.ts";
import type { MatchSetup } from "./setup.ts";
import {
  type DiceRollerReport,
  type DiceRollerView,
  type GameResult,
  isInMidGame,
  type PairSeat,
  perSeat,
} from "./types.ts";

export const diceRoller: Definition<MatchSetup, DiceRollerView> = {
  id: "dice-roller",
  forms: [{ path: "dice-roller", seats: [2], title }],
  fields: {
    setup: { dice: "number", rolls: "number", houseRules: "texts?", length: "number?" },
    player: { money: "number" },
    moves: {
      throw: { faces: "numbers" },
      bet: { amount: "number" },
      flip: { coin: "text" },
      quit: {},
      keep: {},
      rethrow: { dice: "numbers", faces: "numbers" },
      double: {},
      take: {},
      drop: {},
    },
  },
  create: (setup, chance) => new DiceRoller(setup, chance),
  movesOf,
  foregone,
  standIn,
  series,
  standing: (view) => ({
    isInMidGame: isInMidGame(view),
    games: view.gamesSettled,
    winner: view.phase === "over" ? view.leader : null,
    scores: view.players.map(({ money }) => money),
    bet: { amount: view.bet, limit: view.betLimit },
  }),
  stakes,
  narrate,
  costOfQuitting,
  study: { odds, advice, choose, trialOf, scoresOf },
};

function movesOf(view: DiceRollerView, seat: Seat): Move[] {
  // Either player may flip the coin.
  if (view.phase === "tied") return [{ type: "flip", seat }];
  if (view.phase === "over" || seat !== view.turn) return [];
  const choices = choicesOf(view);
  return choices.length > 0 ? choices : [{ type: "throw", seat }];
}

/** For an absent player, the server answers a double and spends a re-throw sensibly, but never doubles. */
function standIn(view: DiceRollerView): Move | null {
  return view.phase === "throwing" ? null : (choose(view, "good") ?? null);
}

function trialOf({ leader, gamesSettled, totals, players }: DiceRollerView): Trial {
  return {
    winner: leader,
    length: gamesSettled,
    end: { totals, money: perSeat((seat) => players[seat].money), gain: players[0].gain },
  };
}

function scoresOf({ players, throws, totals, result }: DiceRollerView): Score[] {
  return perSeat((seat) => ({
    score: totals[seat],
    isWinner: seat === result?.winner,
    money: players[seat].money,
    faces: throws[seat].flat(),
  }));
}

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
