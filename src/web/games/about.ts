/** The one list of what the pages know of each game. */
import type { GameId } from "../../games/index.ts";
import type { About } from "./about-game.ts";
import { aboutDiceRoller } from "./dice-roller/about.tsx";
import { aboutUniqueSix } from "./unique-six/about.tsx";

export const ABOUT: Record<GameId, About> = {
  "dice-roller": aboutDiceRoller,
  "unique-six": aboutUniqueSix,
};

export function aboutOf(game: string): About {
  return ABOUT[game as GameId];
}
