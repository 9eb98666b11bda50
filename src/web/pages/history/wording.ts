/** What History says of a game. */
import { defaultName, inSentence } from "../../../core/names.ts";
import type { Seat } from "../../../core/words.ts";
import { count, grouped } from "../../../messages/formats.ts";
import type { Trouble } from "../../storage/connection.ts";
import type { Slot } from "../../storage/database.ts";
import { type GameEntry, startOf } from "./entry.ts";

export const GAME_NAMES: Record<Slot, string> = {
  "dice-roller": "Dice Roller",
  "unique-six": "Unique Six",
  "unique-six/race": "Race",
};

export const TROUBLES: Record<Trouble, string> = {
  blocked: "The browser's storage is blocked.",
  full: "The browser's storage is full.",
  newer: "The browser's storage is from a newer Sixfold.",
  silent: "The browser's storage does not answer.",
};

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function dateOf(playedAt: number): string {
  return playedAt === 0 ? "Date unknown" : dates.format(playedAt);
}

export function nameIn({ header }: GameEntry, seat: Seat): string {
  return inSentence(header.setup.players[seat]?.name ?? "");
}

/** Nothing, if the player has given no name. */
export function soloNameIn(game: GameEntry): string {
  return game.header.setup.players[0]?.name === defaultName(0) ? "" : nameIn(game, 0);
}

/** "Bo beat Ann". */
export function headlineOf(game: GameEntry): string {
  const { winner, over, scores, games } = game.summary;
  if (scores.length === 1) {
    const rolls = count(scores[0] ?? 0, "roll");
    if (winner !== null) return `All six in ${rolls}`;
    return over ? `Stopped after ${rolls}` : `${rolls} so far`;
  }
  if (winner !== null) return `${nameIn(game, winner)} beat ${nameIn(game, 1 - winner)}`;
  const [a, b] = [nameIn(game, 0), nameIn(game, 1)];
  return over && games > 0 ? `${a} drew with ${b}` : `${a} against ${b}`;
}

/** "Gained 10 in 1 game", said of the headline's winner. */
export function scoreOf(game: GameEntry): string {
  const { header, summary } = game;
  const { winner, over, quit, scores } = summary;
  if (scores.length === 1) return soloNameIn(game);
  const first = winner ?? 0;
  const [a = 0, b = 0] = [scores[first], scores[1 - first]];
  if (header.game === "dice-roller") return gainOf(game, a - (startOf(game)[first] ?? 0));
  if (over && !quit) return `All six in ${count(a, "roll")}`;
  const rolls = count(a + b, "roll");
  return quit ? `Quit after ${rolls} together` : `${rolls} together`;
}

/** The gain decides a match, and after unequal starts the winner may still have less money. */
function gainOf(game: GameEntry, gain: number): string {
  const games = count(game.summary.games, "game");
  if (game.summary.games === 0) return game.summary.over ? "No game was finished" : "No game finished yet";
  if (gain === 0) return `Level after ${games}`;
  if (game.summary.winner !== null) return `Gained ${grouped(gain)} in ${games}`;
  return `${nameIn(game, gain > 0 ? 0 : 1)} is up ${grouped(Math.abs(gain))} after ${games}`;
}

export function tagsOf({ header: { setup }, summary, imported, isOnTable, isUnsaved }: GameEntry): string[] {
  return [
    !summary.over && (isOnTable ? "Under way" : "Unfinished"),
    isUnsaved && "Not saved",
    setup.mode === "computer" && "Computer",
    setup.mode === "online" && "Online",
    setup.seed !== undefined && "Seeded",
    imported && "Imported",
  ].filter((tag) => typeof tag === "string");
}
