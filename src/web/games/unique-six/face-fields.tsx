import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACES, type Seat } from "../../../core/types.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import { atRisk } from "../../../i18n/compiled/press-on-table.ts";
import * as say from "../../../i18n/compiled/unique-six-table.ts";
import { grouped } from "../../../i18n/formats.ts";
import { animate, between, isCalm, wayBetween } from "../../platform/motion.ts";
import type { Scene } from "../../table/presenter.ts";
import { cue } from "../../ui/sound.ts";
import { ANSWER_MS } from "./die-tray.tsx";

const SWEEP_MS = 620;
const SETTLE_MS = 300;

interface Props {
  scene: Scene<UniqueSixView>;
  seat: Seat;
}

/** A player's six fields. Field k is empty until k is first rolled. Under press on, the faces at risk lie loose. */
export function FaceFields({ scene: { view, landed }, seat }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const { name = "", faces = [] } = view.players[seat] ?? {};

  const loose = view.turn === seat ? view.atRisk : undefined;
  const lost = landed?.seat === seat && landed.type === "throw" ? view.last?.lost : undefined;

  useLayoutEffect(() => {
    const { last } = view;
    if (landed?.seat !== seat || !ref.current) return;
    if (landed.type === "stop") settle(ref.current);
    if (landed.type !== "throw" || !last) return;
    answer(ref.current.querySelectorAll("input")[last.face - 1] as HTMLElement, last.isNew);
    sweepAway(ref.current);
  }, [landed]);

  return (
    <div ref={ref} class="face-fields" data-seat={seat}>
      {FACES.map((face) => (
        <span key={face}>
          <input
            type="text"
            class={faces.includes(face) ? "tile found" : "tile"}
            size={3}
            readOnly
            tabIndex={-1}
            aria-label={view.players.length > 1 ? say.faceOf({ face, name }) : say.face({ face })}
            value={faces.includes(face) ? grouped(face) : ""}
          />
          {loose?.includes(face) && <i class="loose unseen">{atRisk()}</i>}
          {lost?.includes(face) && (
            <i class="tile found lost" aria-hidden="true">
              {grouped(face)}
            </i>
          )}
        </span>
      ))}
    </div>
  );
}

/** A new face travels from the die to its field. For a repeat, the field that has it shakes its head. */
function answer(field: HTMLElement, isNew: boolean): void {
  const die = document.querySelector(".tray .die");
  if (isCalm() || !die) {
    animate(field, { opacity: [1, 0.3, 1] }, ANSWER_MS);
  } else if (isNew) {
    const { x, y } = wayBetween(field, die);
    const transform = [
      `translate(${x}px,${y}px) scale(1.3) rotate(-14deg)`,
      "scale(1.2) rotate(4deg)",
      "none",
    ];
    animate(field, { transform, offset: [0, 0.75, 1], easing: "ease-in-out" }, ANSWER_MS * 1.15);
  } else {
    animate(field, { translate: ["0", "-14%", "12%", "-7%", "0"] }, ANSWER_MS);
  }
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
