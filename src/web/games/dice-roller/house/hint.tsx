import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Advice } from "../../../../core/study.ts";
import { choicesOf } from "../../../../games/dice-roller/house/choices.ts";
import type * as HouseStudy from "../../../../games/dice-roller/house/study.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  waitingThrow,
} from "../../../../games/dice-roller/words.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";
import { listed } from "../../../../messages/formats.ts";
import { withHint } from "../../../../table/save.ts";
import { studyOf } from "../../../links/study.ts";
import type { Play } from "../../../stage/stage.tsx";
import { announcement } from "../../../ui/announcer.tsx";
import { takeFocus } from "../../../ui/focus.ts";

type Ranking = Advice<DiceRollerMove>[];

interface Props {
  play: Play<DiceRollerView>;
  lift(places: readonly number[]): void;
}

/** The best choice, one press away. The match is marked before the answer shows. */
export function Hint({ play, lift }: Props): VNode {
  const { view, header, n, link, next } = play;
  const moment = `${header.id} ${n}`;
  const [given, setGiven] = useState<{ moment: string; ranking: Ranking }>();
  const isReady = next !== null && choicesOf(view).length > 0;

  const ask = async (): Promise<void> => {
    takeFocus(document.querySelector<HTMLElement>(".controls .go"));
    let ranking: Ranking = [];
    try {
      const advice = await studyOf<typeof HouseStudy>(play)("advice", view);
      // The player has not waited for it.
      if (link.latest.value.n !== n) return;
      if (!header.setup.hinted) await link.amend?.(withHint);
      ranking = advice;
    } catch {
      // The empty ranking says so.
    }
    setGiven({ moment, ranking });
    const best = ranking[0]?.move;
    if (best && view.phase === "choosing") lift(best.type === "rethrow" ? best.dice : []);
    announcement.set(hintOf(ranking, view));
  };

  const note = header.setup.hinted ? say.isHinted() : say.hintCosts();
  return (
    <div class="hint">
      <button
        type="button"
        class="button"
        aria-disabled={!isReady}
        aria-describedby="hint"
        onClick={() => isReady && ask()}
      >
        {say.hint()}
      </button>
      <p id="hint">{given?.moment === moment ? <strong>{hintOf(given.ranking, view)}</strong> : note}</p>
    </div>
  );
}

function hintOf([best, second]: Ranking, view: DiceRollerView): string {
  if (!best || !second) return say.noHint();
  const { move } = best;
  const faces = waitingThrow(view).filter((_, place) => move.type === "rethrow" && move.dice.includes(place));
  const edge = Math.round((best.worth - second.worth) * 100) / 100;
  const advice = say.best({ move: move.type, faces: listed(faces.sort(), "and") });
  return `${advice} ${edge > 0 ? say.edge({ edge }) : say.noEdge()}`;
}
