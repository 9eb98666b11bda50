import type { VNode } from "preact";
import type { UniqueSixView } from "../../../../../games/unique-six/words.ts";
import * as say from "../../../../../messages/compiled/press-on-table.ts";
import { BigButtons } from "../../../../stage/big-buttons.tsx";
import { offersHints } from "../../../../stage/hints.ts";
import type { Play } from "../../../../stage/stage.tsx";
import { moodOf, speakerOf } from "../../moods.ts";
import { RaceTable } from "../race-table.tsx";
import type { Variant } from "../variant.ts";
import { RiskyFields } from "./fields.tsx";
import { Hint } from "./hint.tsx";

const PRESS_ON: Variant = {
  moods: {
    moodOf: (view, seat) => (bustOf(view) === seat ? "dismayed" : moodOf(view, seat)),
    speakerOf,
    reactionOf: ({ view, record }, seat) => (record && bustOf(view) === seat ? "bust" : undefined),
  },
  Fields: RiskyFields,
  news(view): string | undefined {
    if (bustOf(view) !== null) return say.bust();
    return view.phase !== "over" && view.last?.isNew && !view.atRisk?.length ? say.safe() : undefined;
  },
  aside: (play) => offersHints(play) && play.view.phase !== "over" && <Hint play={play} />,
  buttons: (play, label) => <RollOrStop play={play} label={label} />,
};

export function PressOnTable({ play }: { play: Play<UniqueSixView> }): VNode {
  return <RaceTable play={play} variant={PRESS_ON} />;
}

/** Who has just lost faces to a repeat. */
function bustOf({ phase, last }: UniqueSixView): number | null {
  return phase !== "over" && last?.lost ? last.seat : null;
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
      second={
        canStop && { label: say.stop({ held }), onPress: () => presenter.press({ type: "stop", seat }) }
      }
    />
  );
}
