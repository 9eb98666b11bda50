/** The terminal's list of games, in the order of --help. */
import { checkChoice } from "../../core/checks.ts";
import type { GameId } from "../../games/index.ts";
import { mustBe } from "../flags.ts";
import type { Figures, TerminalGame } from "../game.ts";
import { diceRoller } from "./dice-roller/command.ts";
import { uniqueSix } from "./unique-six/command.ts";

export const TERMINAL_GAMES: Record<GameId, TerminalGame> = {
  "unique-six": uniqueSix,
  "dice-roller": diceRoller,
};

export const GAME_IDS = Object.keys(TERMINAL_GAMES).sort() as GameId[];

export function terminalGame(id: string): TerminalGame {
  return TERMINAL_GAMES[checkChoice(id, GAME_IDS, mustBe("The game"))];
}

export async function figuresOf(id: string): Promise<Figures> {
  return (await terminalGame(id).figures?.())?.figures ?? {};
}
