import { seededChance } from "../src/core/seeded.ts";
import { diceRoller } from "../src/games/dice-roller/definition.ts";
import { DiceRoller } from "../src/index.ts";

export const BOTH = ["rethrow", "double"];

/** Ann and Bo's match after some steps: the faces of a throw, a kind of move, or part of a record. */
export function matchAfter(setup, steps = []) {
  const game = new DiceRoller({ players: [{ name: "Ann" }, { name: "Bo" }], houseRules: BOTH, ...setup });
  const views = [game.view()];
  const moves = steps.map((step) => {
    const what =
      typeof step === "string" ? { type: step } : step.type ? step : { type: "throw", faces: [step].flat() };
    const record = { seat: game.view().turn, ...what };
    game.apply(record);
    views.push(game.view());
    return record;
  });
  return { game, moves, views, view: game.view() };
}

export const again = (dice, faces) => ({ type: "rethrow", dice, faces });

/** A seeded match in which each number picks one of the moves on offer. */
export function playedBy(setup, seed, picks) {
  const game = new DiceRoller(setup, seededChance(seed));
  const [moves, views] = [[], [game.view()]];
  for (const pick of picks) {
    const offered = diceRoller.movesOf(game.view(), game.view().turn);
    if (offered.length === 0) break;
    moves.push(game.decide(offered[pick % offered.length]));
    game.apply(moves.at(-1));
    views.push(game.view());
  }
  return { game, moves, views };
}
