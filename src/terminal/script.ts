/** --faces and --coins. A list that does not fit its game is refused before anything is shown or saved. */

import type { Chance } from "../core/chance.ts";
import { scriptedChance } from "../core/chance.ts";
import { type Position, peopleIn, standingOf, type View } from "../core/game.ts";
import { readCoins, readFaces } from "../core/lists.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import type { MoveRecord } from "../core/types.ts";
import { count, grouped } from "../i18n/formats.ts";
import { isPlayedOut } from "../table/simulation.ts";
import { isAttended, type PlayFlags } from "./flags.ts";
import type { Match, Script } from "./game.ts";
import { tableFor } from "./match.ts";

/** Gives the match its script, and as many games as the script holds. */
export function scripted(match: Match, flags: PlayFlags): Match {
  const { faces, coins } = flags;
  if (!faces) throw new Refusal("bad-coin", "--coins settles the ties in --faces, so it needs --faces.");
  const script = { faces: readFaces(faces.join(" ")), coins: readCoins(coins?.join(" ") ?? "") };
  const fixed = { ...match, script, chanceOf: (): Chance => scriptedChance(script.faces, script.coins) };
  // Nobody knows beforehand which faces a person's choices will take.
  const { setup } = match.plan;
  if (setup.houseRules && isAttended(flags) && peopleIn(setup).length > 0) return fixed;
  return { ...fixed, games: standingOf(rehearse(fixed, script)).games };
}

export function facesLeft({ faces }: Script, moves: readonly MoveRecord[]): number {
  return moves.reduce((left, record) => left - (record.faces?.length ?? 0), faces.length);
}

/** Plays the script unseen, and gives the position at its end. */
function rehearse(match: Match, script: Script): Position {
  const table = tableFor(match);
  const left = { faces: script.faces.length, coins: script.coins.length };
  let now = table.position();
  while (!isPlayedOut(now, match)) {
    const move = match.ownMove(now);
    const record = attempt(() => table.play(move));
    if (record instanceof Refusal) throw tooFew(now.view, match, script);
    left.faces -= record.faces?.length ?? 0;
    if (record.coin) left.coins--;
    now = table.position();
    if (left.faces === 0 && !standingOf(now).isInMidGame && match.games === undefined) break;
  }

  if (left.faces > 0) {
    const ending = match.plain.ending?.(now.view) ?? "the game ends before them";
    throw new Refusal("bad-faces", `--faces has ${count(left.faces, "face")} left over: ${ending}.`);
  }
  if (left.coins > 0) {
    const ties = count(script.coins.length - left.coins, "tie");
    throw new Refusal(
      "bad-coin",
      `--coins has ${count(left.coins, "coin")} left over: the faces give ${ties}.`,
    );
  }
  return now;
}

export function tooFew(view: View, match: Match, { faces }: Script): Refusal {
  const given = `--faces has too few faces: it ends after ${grouped(faces.length)}`;
  return (
    match.plain.tooFew?.(view, given, match) ?? new Refusal("bad-faces", `${given}, before the game does.`)
  );
}
