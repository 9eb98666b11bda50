/** From the command's flags to a match, and from a match to its table. */

import { rangeOf, readAmount } from "../core/amounts.ts";
import { type Chance, scriptedChance, secureChance } from "../core/chance.ts";
import { computerMove, type Position, peopleIn, standingOf, type View } from "../core/game.ts";
import { readCoins, readFaces } from "../core/lists.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { chanceOf } from "../core/seeded.ts";
import type { Move, MoveRecord } from "../core/types.ts";
import { count, grouped } from "../i18n/formats.ts";
import { newHeader } from "../table/save.ts";
import { isPlayedOut, MAX_GAMES } from "../table/simulation.ts";
import { Table } from "../table/table.ts";
import { isAttended, levelsIn, type PlayFlags, seeding, usualSetup, withComputers } from "./flags.ts";
import type { Match, Script, TerminalGame } from "./game.ts";

/** Reads all the flags but --faces and --coins. */
export function matchOf(game: TerminalGame, flags: PlayFlags): Match {
  const { definition } = game;
  const terms = game.setupOf?.(flags) ?? usualSetup(definition, flags);
  const setup = { ...withComputers(terms, levelsIn(flags)), ...seeding(flags.seed) };
  const limit = definition.standing(definition.create(setup, secureChance()).view()).bet?.limit ?? 0;
  const bet = flags.bet === undefined ? undefined : readAmount(flags.bet, rangeOf("--bet"), limit);
  const games =
    flags.games === undefined ? undefined : readAmount(flags.games, rangeOf("--games"), MAX_GAMES);
  const ownMove = (now: Position): Move => computerMove(now, setup) as Move;
  return { game, plan: { game: definition.id, setup }, bet, games, chanceOf, ownMove };
}

/** An unattended match plays one game, unless --games or --length says more. */
export function unattended(match: Match, { length }: PlayFlags): Match {
  return match.games === undefined && length === undefined ? { ...match, games: 1 } : match;
}

/** The match's table, with its opening bet made. */
export function tableFor(match: Match): Table {
  const table = new Table(match.game.definition, newHeader(match.plan), match.chanceOf(match.plan.setup));
  if (match.bet !== undefined) table.play({ type: "bet", seat: 0, amount: match.bet });
  return table;
}

/** Adds --faces and --coins to a match. Lists that do not fit it are refused before anything is shown or saved. */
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

/** Plays the faces on a spare table to check that they fit, and gives the position at their end. */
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
    const ending = match.game.ending?.(now.view) ?? "the game ends before them";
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
    match.game.tooFew?.(view, given, match) ?? new Refusal("bad-faces", `${given}, before the game does.`)
  );
}
