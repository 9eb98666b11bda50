import type { VNode } from "preact";
import { nameAt } from "../../../../core/game.ts";
import type { Advice } from "../../../../core/study.ts";
import { rollsTogether } from "../../../../games/unique-six/commentary.ts";
import { ENOUGH_FACES } from "../../../../games/unique-six/odds.ts";
import type { UniqueSixView } from "../../../../games/unique-six/types.ts";
import * as sayPressOnTable from "../../../../i18n/compiled/press-on-table.ts";
import { stop } from "../../../../i18n/compiled/press-on-table.ts";
import * as say from "../../../../i18n/compiled/race.ts";
import { percent } from "../../../../i18n/formats.ts";
import type { Play } from "../../../table/stage.tsx";
import { offersHints, useHint } from "../../../table/use-hint.ts";
import { announcement } from "../../../ui/announcer.tsx";
import { BigButtons } from "../../../ui/big-button.tsx";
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

/** The best choice, one press away. */
export function Hint({ play }: { play: Play<UniqueSixView> }): VNode | null {
  const { view, next, isWaiting } = play;
  const [ranking, ask] = useHint(play, (given) => announcement.set(hintOf(given)));
  if (!offersHints(play) || isWaiting || !view.allowed.includes("stop")) return null;

  return (
    <div class="race-hint">
      {!ranking && (
        <button
          type="button"
          class="button"
          aria-disabled={!next}
          title={sayPressOnTable.hintCosts()}
          onClick={() => next && ask()}
        >
          {sayPressOnTable.hint()}
        </button>
      )}
      {ranking !== undefined && <p class="card">{hintOf(ranking)}</p>}
    </div>
  );
}

function hintOf(ranking: Advice[]): string {
  const [best, other] = ranking;
  // With three or more, no best choice is claimed.
  if (!best || !other) return sayPressOnTable.ruleOfThumb({ faces: ENOUGH_FACES });
  const shown = ({ worth }: Advice): string => percent(worth, 1 - worth);
  return sayPressOnTable.best({ move: best.move.type, best: shown(best), other: shown(other) });
}
