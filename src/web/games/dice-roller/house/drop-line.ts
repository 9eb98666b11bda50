import { useLayoutEffect } from "preact/hooks";
import { nameAt } from "../../../../core/game.ts";
import type * as HouseStudy from "../../../../games/dice-roller/house/study.ts";
import { type DiceRollerView, other } from "../../../../games/dice-roller/words.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";
import { percent } from "../../../../messages/percent.ts";
import { studyOf } from "../../../links/study.ts";
import type { Scene } from "../../../stage/presenter.ts";
import { useAnswer } from "../../../stage/use-answer.ts";
import { announcement } from "../../../ui/announcer.tsx";

/** What chance a drop gave up. It is worked out while the double waits, so that it comes with the result. */
export function useDropLine(scene: Scene<DiceRollerView>): string | undefined {
  const { view, landed } = scene;
  const { phase, result } = view;
  const chance = useAnswer(
    () =>
      phase === "doubled" || result?.dropped
        ? studyOf<typeof HouseStudy>(scene)("chanceGivenUp", view)
        : undefined,
    [view],
  );
  const line =
    result?.dropped && chance !== undefined
      ? say.gaveUp({ name: nameAt(view, other(result.winner)), chance: percent(chance) })
      : undefined;

  useLayoutEffect(() => {
    if (line && landed?.type === "drop") announcement.set(`${announcement.value} ${line}`);
  }, [landed]);
  return line;
}
