import type { Seat } from "../../../core/words.ts";
import { slotOf } from "../../../table/open.ts";
import type { Slot } from "../../storage/database.ts";
import { type GameEntry, ownSeats } from "./entry.ts";
import type { Summary } from "./summary.ts";

interface Contest {
  name: string;
  /** How to set it, for while nobody has. */
  task: string;
  slot: Slot;
  unit: [one: string, many: string];
  best: "lowest" | "highest";
  /** What a seat achieved in a game, if it counts. */
  score(summary: Summary, seat: Seat): number | false | undefined;
}

interface Feat {
  score: number;
  game: GameEntry;
  seat: Seat;
}

const rollsToWin: Contest["score"] = ({ winner, quit, scores }, seat) =>
  winner === seat && !quit && scores[seat];

export const CONTESTS: Contest[] = [
  {
    name: "Fewest rolls",
    task: "Finish a game of Unique Six",
    slot: "unique-six",
    unit: ["roll", "rolls"],
    best: "lowest",
    score: rollsToWin,
  },
  {
    name: "Fastest race",
    task: "Win a race to all six faces",
    slot: "unique-six/race",
    unit: ["roll", "rolls"],
    best: "lowest",
    score: rollsToWin,
  },
  {
    name: "Dice Roller streak",
    task: "Win games of a match in a row",
    slot: "dice-roller",
    unit: ["win", "wins"],
    best: "highest",
    score: ({ streaks }, seat) => streaks[seat],
  },
];

/** The best feat in these games, which come newest first. A record has to be beaten, so a tie goes to the older. */
export function recordOf(contest: Contest, games: readonly GameEntry[]): Feat | undefined {
  const sign = contest.best === "highest" ? 1 : -1;
  let record: Feat | undefined;
  for (const game of games) {
    if (slotOf(game.header) !== contest.slot) continue;
    for (const seat of ownSeats(game)) {
      const score = contest.score(game.summary, seat);
      if (score && (!record || sign * score >= sign * record.score)) record = { score, game, seat };
    }
  }
  return record;
}
