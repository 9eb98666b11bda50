import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Advice } from "../../../../../core/study.ts";
import { ENOUGH_FACES } from "../../../../../games/unique-six/press-on/rule-of-thumb.ts";
import type { UniqueSixView } from "../../../../../games/unique-six/words.ts";
import * as say from "../../../../../messages/compiled/press-on-table.ts";
import { percent } from "../../../../../messages/percent.ts";
import { withHint } from "../../../../../table/save.ts";
import { studyOf } from "../../../../links/study.ts";
import type { Play } from "../../../../stage/stage.tsx";
import { announcement } from "../../../../ui/announcer.tsx";
import { takeFocus } from "../../../../ui/focus.ts";

/** The best choice, one press away. The race is marked before the answer shows. */
export function Hint({ play }: { play: Play<UniqueSixView> }): VNode | null {
  const { view, header, n, link, next, isWaiting } = play;
  const moment = `${header.id} ${n}`;
  const [given, setGiven] = useState<{ moment: string; ranking: Advice[] | undefined }>();
  if (isWaiting || !view.allowed.includes("stop")) return null;

  const ask = async (): Promise<void> => {
    takeFocus(document.querySelector<HTMLElement>(".controls .go"));
    let ranking: Advice[] | undefined;
    try {
      const advice = await studyOf(play)("advice", view);
      // The player has not waited for it.
      if (link.latest.value.n !== n) return;
      if (!header.setup.hinted) await link.amend?.(withHint);
      ranking = advice;
    } catch {
      // The missing ranking says so.
    }
    setGiven({ moment, ranking });
    announcement.set(hintOf(ranking));
  };

  const ranking = given?.moment === moment && given.ranking;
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
      {ranking !== false && <p class="card">{hintOf(ranking)}</p>}
    </div>
  );
}

function hintOf(ranking: Advice[] | undefined): string {
  if (!ranking) return say.noHint();
  const [best, other] = ranking;
  // With three or more, no best choice is claimed.
  if (!best || !other) return say.ruleOfThumb({ faces: ENOUGH_FACES });
  const shown = ({ worth }: Advice): string => percent(worth, 1 - worth);
  return say.best({ move: best.move.type, best: shown(best), other: shown(other) });
}
