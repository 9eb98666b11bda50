/** --faces and --coins. A list that does not fit its game is refused before anything is shown or saved. */

import { readCoins, readFaces } from "../core/lists.ts";
import { attempt, Refusal } from "../core/refusal.ts";
import { count, grouped } from "../core/text.ts";
import { type Move, SEATS } from "../core/words.ts";
import { isPlayedOut } from "../table/match-terms.ts";
import { nextMove, type View } from "../table/table.ts";
import type { DiceRollerFlags } from "./flags.ts";
import { type Match, openTable, type Script } from "./match.ts";

/** Gives the match its script, if the flags have one, and as many games as the script holds. */
export function scripted(match: Match, { faces, coins }: DiceRollerFlags): Match {
  if (!faces && coins)
    throw new Refusal("bad-coin", "--coins settles the ties in --faces, so it needs --faces.");
  if (!faces) return match;
  const script = { faces: readFaces(faces.join(" ")), coins: readCoins(coins?.join(" ") ?? "") };
  const end = rehearse({ ...match, script }, script);
  return { ...match, script, games: end.game === "dice-roller" ? end.gamesSettled : undefined };
}

/** Plays the script unseen, and gives the view at its end. */
function rehearse(match: Match, script: Script): View {
  const table = openTable(match);
  const left = { faces: script.faces.length, coins: script.coins.length };
  let view = table.view();
  while (!isPlayedOut(view, match)) {
    const move = nextMove(view) as Move;
    const record = attempt(() => table.play(move));
    if (record instanceof Refusal) throw tooFew(view, script, match);
    if (record.type === "throw") left.faces -= record.faces.length;
    else left.coins--;
    view = table.view();
    if (left.faces === 0 && view.phase === "betting" && match.games === undefined) break;
  }

  if (left.faces > 0) {
    throw new Refusal("bad-faces", `--faces has ${count(left.faces, "face")} left over: ${ending(view)}.`);
  }
  if (left.coins > 0) {
    const ties = count(script.coins.length - left.coins, "tie");
    throw new Refusal(
      "bad-coin",
      `--coins has ${count(left.coins, "coin")} left over: the faces give ${ties}.`,
    );
  }
  return view;
}

function tooFew(view: View, { faces }: Script, { games }: Match): Refusal {
  const given = `--faces has too few faces: it ends after ${grouped(faces.length)}`;
  if (view.game === "unique-six") return new Refusal("bad-faces", `${given}, before anybody has all six.`);

  const game = grouped(view.gamesSettled + 1);
  if (view.phase === "tied") {
    const tie = `Game ${game} is a tie at ${view.totals[0]}, and there is no coin for it.`;
    return new Refusal("bad-coin", `${tie} Add heads or tails to --coins.`);
  }
  const perGame = SEATS.length * view.dice * view.rolls;
  const terms = `${count(view.dice, "die", "dice")} and ${count(view.rolls, "roll")}`;
  const lacks = `game ${game}${games ? ` of ${grouped(games)}` : ""} needs ${perGame - (faces.length % perGame)} more`;
  return new Refusal("bad-faces", `${given}, and ${lacks}. A game with ${terms} takes ${perGame}.`);
}

function ending(view: View): string {
  if (view.game === "unique-six") return `the game ends after ${count(view.totalRolls, "roll")}`;
  const games = count(view.gamesSettled, "game");
  return view.phase === "over" ? `a player has no money after ${games}` : `--games ends play after ${games}`;
}
