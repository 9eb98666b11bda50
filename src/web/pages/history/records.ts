import { nameAt } from "../../../core/game.ts";
import type { Seat } from "../../../core/types.ts";
import { slotOf } from "../../../table/table.ts";
import type { Contest } from "../../games/history.ts";
import { type GameEntry, ownSeats } from "../../storage/entries.ts";
import { historyDetails } from "./details.ts";

/** A contest, with the path and the name of the form in which it is held. */
type FormContest = Contest & { slot: string; form(): string };

interface Feat {
  score: number;
  game: GameEntry;
  seat: Seat;
}

/** Those for the lowest score come first. */
export function allContests(): FormContest[] {
  const all = [...historyDetails].flatMap(([slot, { name, contests }]) =>
    contests.map((contest) => ({ ...contest, slot, form: name })),
  );
  return all.sort((a, b) => Number(a.best === "highest") - Number(b.best === "highest"));
}

/** The best feat in these games, which come newest first. A record has to be beaten, so a tie goes to the older. */
export function recordOf(contest: FormContest, games: readonly GameEntry[]): Feat | undefined {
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

/** A sentence for each record that the game with this id has taken from another. A first result beats nothing. */
export function recordsBrokenBy(id: string, games: readonly GameEntry[]): (() => string)[] {
  const others = games.filter(({ header }) => header.id !== id);
  return allContests().flatMap((contest) => {
    const [now, before] = [recordOf(contest, games), recordOf(contest, others)];
    if (!now || !before || now.score === before.score) return [];
    return () =>
      contest.news({
        name: nameAt(now.game.header.setup, now.seat),
        score: now.score,
        old: before.score,
      });
  });
}
