import { useLayoutEffect } from "preact/hooks";
import { nameAt } from "../../../../core/game.ts";
import { outcome } from "../../../../games/dice-roller/house/commentary.ts";
import type * as HouseStudy from "../../../../games/dice-roller/house/study.ts";
import { type DiceRollerView, other } from "../../../../games/dice-roller/words.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";
import { joined } from "../../../../messages/formats.ts";
import { percent } from "../../../../messages/percent.ts";
import { studyOf } from "../../../links/study.ts";
import type { Scene } from "../../../stage/presenter.ts";
import { useAnswer } from "../../../stage/use-answer.ts";
import { announcement } from "../../../ui/announcer.tsx";

/** How the game on the table was settled. A drop's chance is worked out while the double waits, to come with it. */
export function useOutcome(scene: Scene<DiceRollerView>): string {
  const { view, landed } = scene;
  const { phase, result } = view;
  const chance = useAnswer(
    () =>
      phase === "doubled" || result?.dropped
        ? studyOf<typeof HouseStudy>(scene)("chanceGivenUp", view)
        : undefined,
    [view],
  );
  const drop = result?.dropped &&
    chance !== undefined && {
      name: nameAt(view, other(result.winner)),
      chance: percent(chance),
      stake: result.stake ?? result.bet,
    };

  useLayoutEffect(() => {
    if (drop && landed?.type === "drop") announcement.set(joined(announcement.value, say.gaveUp(drop)));
  }, [landed]);
  return drop ? say.dropped(drop) : outcome(view);
}
