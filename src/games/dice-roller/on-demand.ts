import type { Setup } from "../../core/game.ts";
import { diceRoller } from "./definition.ts";

/** The lightest definition that can play a setup. */
export async function definitionFor(setup: Setup): Promise<typeof diceRoller> {
  return setup.houseRules || "length" in setup
    ? (await import("./house/definition.ts")).diceRoller
    : diceRoller;
}
