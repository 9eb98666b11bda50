/** A bot for Dice Roller under re-throw and double. Change `myMove`, and see how it does: `npm run bot`. */
import { choose, DiceRoller, type DiceRollerView, type Level, type Move, seededChance } from "sixfold";

const GAMES = 4000;

/** Throws again when every die is under 4, never doubles, and always takes. */
function myMove({ phase, turn: seat, throws }: DiceRollerView): Move {
  if (phase === "tied") return { type: "flip", seat };
  if (phase === "doubled") return { type: "take", seat };
  if (phase !== "choosing") return { type: "throw", seat };
  const faces = throws[seat].at(-1) ?? [];
  const isPoor = faces.every((face) => face < 4);
  return isPoor ? { type: "rethrow", seat, dice: [...faces.keys()] } : { type: "keep", seat };
}

/** Plays one game, and gives the bot's gain in bets. The bot changes seats, as throwing second is better. */
function play(level: Level, round: number): number {
  const mySeat = round % 2;
  const game = new DiceRoller({ houseRules: ["rethrow", "double"] }, seededChance("bot", round));
  const { bet } = game.view();
  for (let view = game.view(); view.result === null; view = game.view()) {
    game.apply(game.decide(view.turn === mySeat ? myMove(view) : choose(view, level)));
  }
  return game.view().players[mySeat].gain / bet;
}

const mean = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each) / numbers.length;

for (const level of ["easy", "good", "perfect"] as const) {
  const gains = Array.from({ length: GAMES }, (_, index) => play(level, index + 1));
  const gain = mean(gains);
  // The true gain is within two standard errors about 19 times in 20.
  const error = 2 * Math.sqrt(mean(gains.map((each) => (each - gain) ** 2)) / GAMES);
  console.log(`Against ${level}: ${gain.toFixed(3)} ± ${error.toFixed(3)} bets a game`);
}
