/** The command that plays a game. */
import { isAttended, type PlayFlags } from "./flags.ts";
import { matchOf, unattended } from "./read-match.ts";

export async function play(game: string, flags: PlayFlags): Promise<void> {
  let match = await matchOf(game, flags);
  if (flags.faces || flags.coins) match = (await import("./script.ts")).scripted(match, flags);
  if (match.plain.playAlone && match.plan.setup.players.length === 1)
    return match.plain.playAlone(match, flags);
  if (isAttended(flags)) return (await import("./attended/play.ts")).playAttended(match, flags);
  return (await import("./unattended.ts")).playUnattended(unattended(match, flags), flags);
}
