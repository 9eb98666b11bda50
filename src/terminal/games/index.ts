/** The terminal's list of games, in the order of --help. */
import { Option } from "commander";
import { checkChoice } from "../../core/checks.ts";
import { Refusal } from "../../core/refusal.ts";
import type { GameId } from "../../games/index.ts";
import { mustBe, type PlayFlags } from "../flags.ts";
import type { TerminalGame } from "../game.ts";
import { diceRoller } from "./dice-roller/command.ts";
import { uniqueSix } from "./unique-six/command.ts";

export const TERMINAL_GAMES: Record<GameId, TerminalGame> = {
  "unique-six": uniqueSix,
  "dice-roller": diceRoller,
};

export const GAME_IDS = Object.keys(TERMINAL_GAMES).sort() as GameId[];

/** The game of this name. `odds` and `simulate` take every game's options, so another game's are refused here. */
export function terminalGame(id: string, given: PlayFlags = {}): TerminalGame {
  const game = TERMINAL_GAMES[checkChoice(id, GAME_IDS, mustBe("The game"))];
  const own = game.options?.map(({ flags }) => flags);
  for (const [owner, { options = [] }] of Object.entries(TERMINAL_GAMES)) {
    for (const option of options.map(({ flags }) => new Option(flags))) {
      if (own?.includes(option.flags) || !(option.attributeName() in given)) continue;
      throw new Refusal("bad-setup", `${option.long} belongs to ${owner}, not to ${id}.`);
    }
  }
  return game;
}
