import "./press-on.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Face, Seat } from "../../../../../core/words.ts";
import type { UniqueSixMove, UniqueSixView } from "../../../../../games/unique-six/words.ts";
import * as say from "../../../../../messages/compiled/press-on-table.ts";
import { grouped } from "../../../../../messages/formats.ts";
import { animate, between, isCalm } from "../../../../platform/motion.ts";
import type { Scene } from "../../../../stage/presenter.ts";
import { cue } from "../../../../ui/sound/cue.ts";
import { FaceFields } from "../../face-fields.tsx";

const SWEEP_MS = 620;
const SETTLE_MS = 300;

const ANSWERS: Record<UniqueSixMove["type"], ((fields: Element) => void) | null> = {
  throw: sweepAway,
  stop: settle,
  quit: null,
};

/** A player's fields, in which the faces at risk lie loose. */
export function RiskyFields({ scene, seat }: { scene: Scene<UniqueSixView>; seat: Seat }): VNode {
  const { view, landed } = scene;
  const isOwnMove = landed?.seat === seat;
  const loose = view.turn === seat ? view.atRisk : undefined;
  const lost = isOwnMove && landed.type === "throw" ? view.last?.lost : undefined;

  useLayoutEffect(() => {
    const fields = isOwnMove && document.querySelector(`.face-fields[data-seat="${seat}"]`);
    if (fields) ANSWERS[landed.type as UniqueSixMove["type"]]?.(fields);
  }, [landed]);

  const over = (face: Face): VNode | undefined => {
    if (loose?.includes(face)) return <i class="loose unseen">{say.atRisk()}</i>;
    if (!lost?.includes(face)) return undefined;
    return (
      <i class="tile found lost" aria-hidden="true">
        {grouped(face)}
      </i>
    );
  };
  return <FaceFields scene={scene} seat={seat} over={over} />;
}

function sweepAway(fields: Element): void {
  for (const [index, tile] of fields.querySelectorAll(".lost").entries()) {
    const away = `translate(${between(130, 220)}%, ${between(120, 200)}%) rotate(${between(70, 160)}deg)`;
    const transform = isCalm() ? "none" : ["none", "translate(-12%, -25%) rotate(-12deg)", away];
    const delay = 70 * index;
    animate(tile, { opacity: [1, 1, 0], transform, easing: "ease-in" }, SWEEP_MS, {
      delay,
      fill: "backwards",
    });
    cue("clack", delay + SWEEP_MS / 2, 0.4);
  }
}

function settle(fields: Element): void {
  cue("chink");
  const frames: PropertyIndexedKeyframes = isCalm() ? { opacity: [1, 0.6, 1] } : { scale: [1, 1.04, 1] };
  animate(fields, frames, SETTLE_MS);
}
