/** The library. Whatever is exported here stays for good. */
export { type Chance, scriptedChance, secureChance } from "./core/chance.ts";
export { Die } from "./core/die.ts";
export { odds, type SoloOdds, type WinOdds } from "./core/odds.ts";
export { Refusal, type RefusalCode } from "./core/refusal.ts";
export { seededChance } from "./core/seeded.ts";
export type { Coin, Face, Mode, Move, MoveRecord, Seat } from "./core/words.ts";
export {
  DiceRoller,
  type DiceRollerPhase,
  type DiceRollerReport,
  type DiceRollerView,
  type GameResult,
} from "./games/dice-roller/rules.ts";
export type { DiceRollerSetup } from "./games/dice-roller/setup.ts";
export { Player } from "./games/unique-six/player.ts";
export {
  UniqueSix,
  type UniqueSixReport,
  type UniqueSixSetup,
  type UniqueSixView,
} from "./games/unique-six/rules.ts";
