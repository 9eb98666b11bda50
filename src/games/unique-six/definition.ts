/** Unique Six as shared code sees it. */
import type { Chance } from "../../core/chance.ts";
import type { Definition, Setup } from "../../core/game.ts";
import type { Score, Trial } from "../../core/study.ts";
import type { Move, MoveRecord, Seat } from "../../core/types.ts";
import { raceTitle, title } from "../../i18n/compiled/unique-six.ts";
import { costOfQuitting, narrate, stakes } from "./commentary.ts";
import { byRuleOfThumb, choose } from "./computer.ts";
import { advice, odds } from "./odds.ts";
import { Player } from "./player.ts";
import { UniqueSix } from "./rules.ts";
import { RACE_SEATS, type UniqueSixSetup, type UniqueSixView } from "./types.ts";

export const uniqueSix: Definition<Setup, UniqueSixView> = {
  id: "unique-six",
  forms: [
    { path: "unique-six", seats: [1], title },
    { path: "unique-six/race", seats: RACE_SEATS, title: raceTitle },
  ],
  fields: {
    setup: { starts: "number", houseRules: "texts?" },
    player: {},
    moves: { throw: { faces: "numbers" }, stop: {}, quit: {} },
  },
  create: (setup, chance) => new UniqueSix(setup as UniqueSixSetup, chance),
  movesOf,
  standIn: (view) => (view.phase === "over" ? null : byRuleOfThumb(view)),
  standing: ({ phase, totalRolls, winner, players, out }) => ({
    isInMidGame: phase !== "over" && totalRolls > 0,
    games: winner === null ? 0 : 1,
    winner,
    scores: players.map(({ rolls }) => rolls),
    out,
  }),
  stakes,
  narrate,
  costOfQuitting,
  study: { odds, advice, choose, trialOf, scoresOf, shortcut },
};

/** The definition for `SixNumbersPanel`, which creates the `Player` of each game itself. */
export function seating(makePlayer: (chance: Chance) => Player): typeof uniqueSix {
  return {
    ...uniqueSix,
    create: (setup, chance) => new UniqueSix(setup as UniqueSixSetup, chance, [makePlayer(chance)]),
  };
}

function movesOf({ allowed, turn }: UniqueSixView, seat: Seat): Move[] {
  return seat === turn ? allowed.filter((type) => type !== "quit").map((type) => ({ type, seat })) : [];
}

function trialOf({ winner, players, turn }: UniqueSixView): Trial {
  // Nobody quits a trial, so the last roll is the winner's.
  return { winner, length: players[turn]?.rolls ?? 0 };
}

function shortcut(seats: number, chance: Chance): Trial | undefined {
  return seats === 1 ? { winner: 0, length: new Player(chance).play() } : undefined;
}

function scoresOf({ players, winner }: UniqueSixView, moves: readonly MoveRecord[]): Score[] {
  return players.map(({ rolls }, seat) => ({
    score: rolls,
    isWinner: seat === winner,
    faces: moves.flatMap((move) => (move.seat === seat && move.faces) || []),
  }));
}
