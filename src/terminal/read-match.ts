import { Option } from "commander";
import { rangeOf, readAmount } from "../core/amounts.ts";
import { secureChance } from "../core/chance.ts";
import type { Definition, Setup } from "../core/game.ts";
import { readNames } from "../core/names.ts";
import { Refusal } from "../core/refusal.ts";
import { MAX_GAMES } from "../table/match-terms.ts";
import { namesIn, type PlayFlags, seeding } from "./flags.ts";
import type { Match } from "./game.ts";
import { TERMINAL_GAMES, terminalGame } from "./games/index.ts";

/** Reads the flags, all but --faces and --coins, for the game of this name. */
export async function matchOf(game: string, flags: PlayFlags): Promise<Match> {
  const { plain } = await terminalGame(game).plain();
  refuseForeignOptions(game, flags);
  const { definition } = plain;
  const setup = { ...(plain.setupOf?.(flags) ?? usualSetup(definition, flags)), ...seeding(flags.seed) };
  const limit = definition.standing(definition.create(setup, secureChance()).view()).bet?.limit ?? 0;
  const bet = flags.bet === undefined ? undefined : readAmount(flags.bet, rangeOf("--bet"), limit);
  const games =
    flags.games === undefined ? undefined : readAmount(flags.games, rangeOf("--games"), MAX_GAMES);
  // Only a seed needs the hash, which is slow to load.
  const chanceOf = setup.seed === undefined ? secureChance : (await import("../core/seeded.ts")).chanceOf;
  return { plain, plan: { game, setup }, bet, games, chanceOf };
}

function usualSetup({ forms, fields }: Definition, flags: PlayFlags): Setup {
  const seats = forms.flatMap((form) => form.seats);
  const players = readNames(namesIn(flags, seats)).map((name) => ({ name }));
  return { mode: "shared", players, ...(fields.setup.starts && { starts: 0 }) };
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
