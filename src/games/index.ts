/** The one list of games. */
import type { Definition } from "../core/game.ts";
import { diceRoller } from "./dice-roller/definition.ts";
import { uniqueSix } from "./unique-six/definition.ts";

export const GAMES = [diceRoller, uniqueSix];

/** A front end keys its own list by this, so that a game that it lacks is a compile error. */
export type GameId = (typeof GAMES)[number]["id"];

/** Saves and messages are checked for a known game as they are read. */
export function definitionOf(id: string): Definition {
  return GAMES.find((game) => game.id === id) as Definition;
}
