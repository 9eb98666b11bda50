import type { VNode } from "preact";
import type { Advice } from "../../../../core/study.ts";
import { choicesOf } from "../../../../games/dice-roller/choices.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  waitingThrow,
} from "../../../../games/dice-roller/types.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";
import { listed } from "../../../../messages/formats.ts";
import type { Play } from "../../../stage/stage.tsx";
import { useHint } from "../../../stage/use-hint.ts";
import { announcement } from "../../../ui/announcer.tsx";

interface Props {
  play: Play<DiceRollerView>;
  lift(places: readonly number[]): void;
}

/** The best choice, one press away. */
export function Hint({ play, lift }: Props): VNode {
  const { view, header, next } = play;
  const isReady = next !== null && choicesOf(view).length > 0;
  const [given, ask] = useHint(play, (ranking) => {
    const best = ranking[0]?.move as DiceRollerMove | undefined;
    if (best && view.phase === "choosing") lift(best.type === "rethrow" ? best.dice : []);
    announcement.set(hintOf(ranking, view));
  });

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
      <p id="hint">{given === undefined ? note : <strong>{hintOf(given, view)}</strong>}</p>
    </div>
  );
}

function hintOf(ranking: Advice[], view: DiceRollerView): string {
  const [best, second] = ranking as Advice<DiceRollerMove>[];
  if (!best || !second) return "";
  const { move } = best;
  const faces = waitingThrow(view).filter((_, place) => move.type === "rethrow" && move.dice.includes(place));
  const edge = Math.round((best.worth - second.worth) * 100) / 100;
  const advice = say.best({ move: move.type, faces: listed(faces.sort(), "and") });
  return `${advice} ${edge > 0 ? say.edge({ edge }) : say.noEdge()}`;
}
