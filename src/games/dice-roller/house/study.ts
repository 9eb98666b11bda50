/** The mathematics of Dice Roller under house rules. Plain data goes in and out, so a worker can hold it. */
export { scoresOf, trialOf } from "../study.ts";
export { choose } from "./levels.ts";
export { advice, chanceGivenUp, odds } from "./worth.ts";
