import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import { bust, safe } from "../../../i18n/compiled/press-on-table.ts";
import * as say from "../../../i18n/compiled/trays.ts";
import { grouped } from "../../../i18n/formats.ts";
import { Hand } from "../../pieces/dice/hand.tsx";
import { animate, isCalm } from "../../platform/motion.ts";
import { Confetti } from "../../table/celebration.tsx";
import type { Play } from "../../table/stage.tsx";
import { throwing } from "../../table/stage.tsx";
import { cue } from "../../ui/sound.ts";

export const ANSWER_MS = 420;

interface Props {
  play: Play<UniqueSixView>;
  children?: ComponentChildren;
}

/** The die, and beside it the face that it shows. */
export function DieTray({ play, children }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const { view, flying, asked, landed } = play;
  const { last } = view;
  const seat = (flying ?? asked ?? last)?.seat ?? view.turn;

  useLayoutEffect(() => {
    if (landed?.type !== "throw") return;
    cue(last?.isNew ? "found" : "repeat");
    animate(ref.current?.querySelector(".news"), { opacity: [0, 1] }, ANSWER_MS);
    if (last?.isNew || isCalm()) return;
    const shrug = ["0deg", "-9deg", "8deg", "-5deg", "0deg"];
    animate(ref.current?.querySelector(".body"), { rotate: shrug, easing: "ease-in-out" }, ANSWER_MS);
  }, [landed]);

  return (
    <div ref={ref} class="tray">
      <Hand {...throwing(play, seat)} dice={1} faces={last ? [last.face] : undefined} />
      <div class="current">
        <label>
          {say.currentFace()}
          <input
            type="text"
            class="tile"
            size={3}
            readOnly
            tabIndex={-1}
            value={last?.face ? grouped(last.face) : ""}
          />
        </label>
        <p class="news">{newsOf(view)}</p>
      </div>
      {children}
      {play.isFinale && view.winner !== null && <Confetti />}
    </div>
  );
}

function newsOf({ phase, last, winner, quitter, atRisk }: UniqueSixView): string {
  if (!last) return "";
  if (winner !== null && quitter === null) return say.allSix();
  if (phase !== "over" && last.lost) return bust();
  if (phase !== "over" && last.isNew && atRisk?.length === 0) return safe();
  return last.isNew ? say.newFace() : say.repeat();
}
