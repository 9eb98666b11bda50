/** The library. Whatever is exported here stays for good. */
export { type Chance, scriptedChance, secureChance } from "./rules/chance.ts";
export {
  DiceRoller,
  type DiceRollerPhase,
  type DiceRollerReport,
  type DiceRollerView,
  type GameResult,
} from "./rules/dice-roller.ts";
export type { DiceRollerSetup } from "./rules/dice-roller-setup.ts";
export { Die } from "./rules/die.ts";
export { odds, type SoloOdds, type WinOdds } from "./rules/odds.ts";
export { Player } from "./rules/player.ts";
export { Refusal, type RefusalCode } from "./rules/refusal.ts";
export { seededChance } from "./rules/seeded.ts";
export {
  UniqueSix,
  type UniqueSixReport,
  type UniqueSixSetup,
  type UniqueSixView,
} from "./rules/unique-six.ts";
export type { Coin, Face, Mode, Move, MoveRecord, Seat } from "./rules/words.ts";
