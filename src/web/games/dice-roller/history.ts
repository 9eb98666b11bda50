import { nameAt } from "../../../core/game.ts";
import * as say from "../../../i18n/compiled/dice-roller-history.ts";
import { review } from "../../../i18n/compiled/review-button.ts";
import type { GameEntry } from "../../storage/entries.ts";
import type { HistoryDetails } from "../history.ts";
import { MoneyChart, MoneySketch, startOf } from "./money-chart.tsx";
import { showReview } from "./review/review.tsx";

export const historyDetails: Partial<HistoryDetails>[] = [
  {
    kind: say.kind,
    score,
    gone: ({ header: { setup } }) => say.gone({ a: nameAt(setup, 0), b: nameAt(setup, 1) }),
    contests: [
      {
        name: say.streak,
        task: say.streakTask,
        unit: say.wins,
        news: say.streakNews,
        best: "highest",
        score: ({ series }, seat) => series.streaks?.[seat],
      },
    ],
    chart: { title: say.money, Sketch: MoneySketch, Whole: MoneyChart },
    occasion: ({ header }) => (header.id.startsWith("daily-") ? say.dailyMatch() : undefined),
    review: {
      label: review,
      isFor: ({ header, summary }) => header.setup.houseRules !== undefined && summary.games > 0,
      show: ({ key, seat }) => showReview({ id: key[0], key, seat }),
    },
  },
];

/** The gain decides a match, and after unequal starts the winner may still have less money. */
function score(game: GameEntry): string {
  const { games, over, winner, scores } = game.summary;
  if (games === 0) return over ? say.noGame() : say.noGameYet();
  const lead = (scores[0] ?? 0) - startOf(game)[0];
  if (lead === 0) return say.level({ games });
  const gain = Math.abs(lead);
  if (winner !== null) return say.gained({ gain, games });
  return say.isUp({ name: nameAt(game.header.setup, lead > 0 ? 0 : 1), gain, games });
}
