import type { Definition } from "../../core/game.ts";
import type { Move, Seat } from "../../core/words.ts";
import { title } from "../../messages/compiled/dice-roller.ts";
import { costOfQuitting, narrator, stakes, tell } from "./commentary.ts";
import { DiceRoller } from "./rules.ts";
import type { MatchSetup } from "./setup.ts";
import { type DiceRollerView, isInMidGame } from "./words.ts";

/** The classic game. It knows no house rules and no length: `house/definition.ts` adds them. */
export const diceRoller: Definition<MatchSetup, DiceRollerView> = {
  id: "dice-roller",
  forms: [{ path: "dice-roller", seats: [2], title }],
  fields: {
    setup: { dice: "number", rolls: "number" },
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
  standing: (view) => ({
    isInMidGame: isInMidGame(view),
    games: view.gamesSettled,
    winner: view.phase === "over" ? view.leader : null,
    scores: view.players.map(({ money }) => money),
    bet: { amount: view.bet, limit: view.betLimit },
  }),
  stakes,
  narrate: narrator(tell, stakes),
  costOfQuitting,
  study: () => import("./study.ts"),
};

function movesOf({ phase, turn }: DiceRollerView, seat: Seat): Move[] {
  switch (phase) {
    case "betting":
    case "throwing":
      return seat === turn ? [{ type: "throw", seat }] : [];
    case "tied":
      // Either player may flip the coin.
      return [{ type: "flip", seat }];
    case "choosing":
    case "doubled":
    case "over":
      return [];
  }
}
