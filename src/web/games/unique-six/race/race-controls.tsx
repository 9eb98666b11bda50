import type { VNode } from "preact";
import { nameAt } from "../../../../core/game.ts";
import { rollsTogether } from "../../../../games/unique-six/commentary.ts";
import type { UniqueSixView } from "../../../../games/unique-six/types.ts";
import { stop } from "../../../../messages/compiled/press-on-table.ts";
import * as say from "../../../../messages/compiled/race.ts";
import { BigButtons } from "../../../stage/big-buttons.tsx";
import type { Play } from "../../../stage/stage.tsx";
import { Controls } from "../controls.tsx";

export function RaceControls({ play }: { play: Play<UniqueSixView> }): VNode {
  const { view, definition } = play;
  const stakes = definition.stakes(view);
  switch (view.phase) {
    case "throwing": {
      const label = say.rollFor({ name: nameAt(view, view.turn) });
      return (
        <Controls
          play={play}
          rollLabel={label}
          buttons={view.houseRules && <RollOrStop play={play} label={label} />}
        >
          <p>{stakes}</p>
        </Controls>
      );
    }
    case "over":
      return (
        <Controls play={play} rollLabel={say.roll()}>
          <p class="verdict">{stakes}</p>
          <p>{rollsTogether(view)}</p>
        </Controls>
      );
  }
}

function RollOrStop({ play, label }: { play: Play<UniqueSixView>; label: string }): VNode {
  const { view, next, presenter, isWaiting } = play;
  const seat = view.turn;
  const held = view.players[seat]?.faces.length ?? 0;
  const canStop = !isWaiting && view.allowed.includes("stop");
  return (
    <BigButtons
      label={label}
      choice={canStop && play.n}
      ready={next !== null}
      isWaiting={isWaiting}
      onPress={() => next && presenter.press(next)}
      second={canStop && { label: stop({ held }), onPress: () => presenter.press({ type: "stop", seat }) }}
    />
  );
}
