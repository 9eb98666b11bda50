import { Option } from "commander";
import { rangeOf, readAmount } from "../core/amounts.ts";
import { secureChance } from "../core/chance.ts";
import { computerMove, type Position } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import type { Move } from "../core/types.ts";
import { MAX_GAMES } from "../table/simulation.ts";
import { levelsIn, type PlayFlags, seeding, usualSetup, withComputers } from "./flags.ts";
import type { Match } from "./game.ts";
import { TERMINAL_GAMES, terminalGame } from "./games/index.ts";

/** Reads the flags, all but --faces and --coins, for the game of this name. */
export async function matchOf(game: string, flags: PlayFlags): Promise<Match> {
  const { plain } = await terminalGame(game).plain(flags);
  refuseForeignOptions(game, flags);
  const { definition } = plain;
  const terms = plain.setupOf?.(flags) ?? usualSetup(definition, flags);
  const setup = { ...withComputers(terms, levelsIn(flags)), ...seeding(flags.seed) };
  const limit = definition.standing(definition.create(setup, secureChance()).view()).bet?.limit ?? 0;
  const bet = flags.bet === undefined ? undefined : readAmount(flags.bet, rangeOf("--bet"), limit);
  const games =
    flags.games === undefined ? undefined : readAmount(flags.games, rangeOf("--games"), MAX_GAMES);
  // Only a seed needs the hash, which is slow to load.
  const chanceOf = setup.seed === undefined ? secureChance : (await import("../core/seeded.ts")).chanceOf;
  const ownMove = (now: Position): Move => computerMove(now, setup) as Move;
  return { plain, plan: { game, setup }, bet, games, chanceOf, ownMove };
}

/** Left to itself, a match plays one game unless it has been told how many. */
export function unattended(match: Match, { length }: PlayFlags): Match {
  return match.games === undefined && length === undefined ? { ...match, games: 1 } : match;
}

/** `odds` and `simulate` take the options of every game. */
function refuseForeignOptions(game: string, given: PlayFlags): void {
  const own = terminalGame(game).options?.map(({ flags }) => flags);
  for (const [owner, { options = [] }] of Object.entries(TERMINAL_GAMES)) {
    for (const option of options.map(({ flags }) => new Option(flags))) {
      if (own?.includes(option.flags) || !(option.attributeName() in given)) continue;
      throw new Refusal("bad-setup", `${option.long} belongs to ${owner}, not to ${game}.`);
    }
  }
}
