import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACES, type Face, type Seat } from "../../../core/words.ts";
import type { UniqueSixView } from "../../../games/unique-six/words.ts";
import * as say from "../../../messages/compiled/unique-six-table.ts";
import { grouped } from "../../../messages/formats.ts";
import { animate, isCalm, wayBetween } from "../../platform/motion.ts";
import type { Scene } from "../../stage/presenter.ts";
import { ANSWER_MS } from "./die-tray.tsx";

interface Props {
  scene: Scene<UniqueSixView>;
  seat: Seat;
  /** Lays something over a field. */
  over?(face: Face): VNode | undefined;
}

/** A player's six fields. Field k is empty until k is first rolled. */
export function FaceFields({ scene: { view, landed }, seat, over }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const { name = "", faces = [] } = view.players[seat] ?? {};

  useLayoutEffect(() => {
    const { last } = view;
    if (landed?.type !== "throw" || last?.seat !== seat) return;
    const field = ref.current?.querySelectorAll("input")[last.face - 1];
    if (field) answer(field, last.isNew);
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
          {over?.(face)}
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
