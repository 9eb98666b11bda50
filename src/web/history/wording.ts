/** What History says of a game. */
import { inSentence } from "../../rules/names.ts";
import { count, grouped } from "../../rules/text.ts";
import { other, type Seat } from "../../rules/words.ts";
import { type Slot, slotOf } from "../storage/database.ts";
import type { GameEntry } from "./entry.ts";

export const GAME_NAMES: Record<Slot, string> = {
  "dice-roller": "Dice Roller",
  "unique-six": "Unique Six",
  "unique-six/race": "Race",
};

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function dateOf(playedAt: number): string {
  return playedAt === 0 ? "Date unknown" : dates.format(playedAt);
}

export function nameIn({ header }: GameEntry, seat: Seat): string {
  return inSentence(header.setup.players[seat]?.name ?? "");
}

/** "The match of Ann and Bo". */
export function titleOf(game: GameEntry): string {
  const slot = slotOf(game.header);
  if (slot === "unique-six") return "This game of Unique Six";
  return `The ${slot === "dice-roller" ? "match" : "race"} of ${nameIn(game, 0)} and ${nameIn(game, 1)}`;
}

/** "Bo beat Ann". */
export function headlineOf(game: GameEntry): string {
  const { winner, over, scores } = game.summary;
  if (scores.length === 1) {
    const rolls = count(scores[0] ?? 0, "roll");
    if (winner !== null) return `All six in ${rolls}`;
    return over ? `Stopped after ${rolls}` : `${rolls} so far`;
  }
  if (winner !== null) return `${nameIn(game, winner)} beat ${nameIn(game, other(winner))}`;
  const isDraw = over && game.header.game === "dice-roller";
  return `${nameIn(game, 0)} ${isDraw ? "drew with" : "against"} ${nameIn(game, 1)}`;
}

/** "110 to 90 after 1 game", in the order of the headline's names. */
export function scoreOf({ header, summary }: GameEntry): string {
  const { winner, over, quit, scores, games } = summary;
  if (scores.length === 1) return "";
  const first = winner ?? 0;
  const [a = 0, b = 0] = [scores[first], scores[other(first)]];
  if (header.game === "dice-roller") return `${grouped(a)} to ${grouped(b)} after ${count(games, "game")}`;
  if (over && !quit) return `All six in ${count(a, "roll")}`;
  return `${quit ? "Quit after " : ""}${count(a + b, "roll")} together`;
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
