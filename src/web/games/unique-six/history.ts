import { sum } from "../../../core/types.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import * as say from "../../../i18n/compiled/unique-six-history.ts";
import { listed } from "../../../i18n/formats.ts";
import { givenNameIn, namesIn } from "../../storage/entries.ts";
import type { Contest, HistoryDetails } from "../history.ts";

const fewestRolls: Omit<Contest, "name" | "task" | "news"> = {
  unit: say.rolls,
  best: "lowest",
  score: ({ winner, quit, scores }, seat) => winner === seat && !quit && scores[seat],
};

const solo: Partial<HistoryDetails> = {
  kind: say.solo,
  headline({ summary: { winner, over, scores } }): string {
    const values = { rolls: sum(scores) };
    if (winner !== null) return say.allSix(values);
    return over ? say.stopped(values) : say.soFar(values);
  },
  score: (game) => givenNameIn(game, 0),
  gone: say.soloGone,
  contests: [{ ...fewestRolls, name: say.fewest, task: say.fewestTask, news: say.fewestNews }],
  // The panel has its own place for the congratulations.
  caption: ({ winner }: UniqueSixView) => (winner === null ? undefined : say.allFaces()),
};

const race: Partial<HistoryDetails> = {
  name: say.race,
  kind: say.races,
  score({ summary: { winner, quit, scores } }): string {
    if (quit) return say.quitTogether({ rolls: sum(scores) });
    return winner === null
      ? say.together({ rolls: sum(scores) })
      : say.allSix({ rolls: scores[winner] ?? 0 });
  },
  gone: (game) => say.raceGone({ names: listed(namesIn(game), "and") }),
  contests: [{ ...fewestRolls, name: say.fastest, task: say.fastestTask, news: say.fastestNews }],
};

export const historyDetails = [solo, race];
