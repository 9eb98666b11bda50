import type { VNode } from "preact";
import type { Advice } from "../../../../../core/study.ts";
import { ENOUGH_FACES } from "../../../../../games/unique-six/odds.ts";
import type { UniqueSixView } from "../../../../../games/unique-six/types.ts";
import * as say from "../../../../../messages/compiled/press-on-table.ts";
import { percent } from "../../../../../messages/formats.ts";
import type { Play } from "../../../../stage/stage.tsx";
import { offersHints, useHint } from "../../../../stage/use-hint.ts";
import { announcement } from "../../../../ui/announcer.tsx";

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
          title={say.hintCosts()}
          onClick={() => next && ask()}
        >
          {say.hint()}
        </button>
      )}
      {ranking !== undefined && <p class="card">{hintOf(ranking)}</p>}
    </div>
  );
}

function hintOf(ranking: Advice[]): string {
  const [best, other] = ranking;
  // With three or more, no best choice is claimed.
  if (!best || !other) return say.ruleOfThumb({ faces: ENOUGH_FACES });
  const shown = ({ worth }: Advice): string => percent(worth, 1 - worth);
  return say.best({ move: best.move.type, best: shown(best), other: shown(other) });
}
