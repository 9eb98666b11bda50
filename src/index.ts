/** The library. Whatever is exported here stays for good. */
export { type Chance, secureChance } from "./core/chance.ts";
export { Die } from "./core/die.ts";
export { scriptedChance } from "./core/fixed-chance.ts";
export { Refusal, type RefusalCode } from "./core/refusal.ts";
export { seededChance } from "./core/seeded.ts";
export type { SoloOdds } from "./core/study.ts";
export type { Coin, Face, Mode } from "./core/words.ts";
export type { DiceRollerSetup } from "./games/dice-roller/setup.ts";
export type {
  DiceRollerPhase,
  DiceRollerReport,
  DiceRollerView,
  GameResult,
  HouseRule,
} from "./games/dice-roller/words.ts";
export { Player } from "./games/unique-six/player.ts";
export * from "./library.ts";
export {
  Race,
  type RaceMove,
  type RaceOdds,
  type RaceRecord,
  type RaceReport,
  type RaceSetup,
  type RaceView,
} from "./library-race.ts";
