import type { Chance } from "../../core/chance.ts";
import type { Definition, Setup } from "../../core/game.ts";
import { raceTitle, title } from "../../messages/compiled/unique-six.ts";
import { costOfQuitting, narrate, stakes } from "./commentary.ts";
import type { Player } from "./player.ts";
import { UniqueSix } from "./rules.ts";
import { RACE_SEATS, type UniqueSixSetup, type UniqueSixView } from "./words.ts";

/** The classic game. `press-on/definition.ts` adds the house rule. */
export const uniqueSix: Definition<Setup, UniqueSixView> = {
  id: "unique-six",
  forms: [
    { path: "unique-six", seats: [1], title },
    { path: "unique-six/race", seats: RACE_SEATS, title: raceTitle },
  ],
  fields: {
    setup: { starts: "number" },
    player: {},
    moves: { throw: { faces: "numbers" }, stop: {}, quit: {} },
  },
  create: (setup, chance) => new UniqueSix(setup as UniqueSixSetup, chance),
  movesOf: ({ phase, turn }, seat) => (phase !== "over" && seat === turn ? [{ type: "throw", seat }] : []),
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
  study: () => import("./study.ts"),
};

/** The game for a caller that makes its own `Player`, and seats it at each table. */
export function seating(makePlayer: (chance: Chance) => Player): typeof uniqueSix {
  return {
    ...uniqueSix,
    create: (setup, chance) => new UniqueSix(setup as UniqueSixSetup, chance, [makePlayer(chance)]),
  };
}
