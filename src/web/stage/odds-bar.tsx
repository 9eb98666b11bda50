import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nameAt, type View } from "../../core/game.ts";
import type { Study } from "../../core/study.ts";
import { sum } from "../../core/words.ts";
import * as say from "../../messages/compiled/odds-bar.ts";
import { percent } from "../../messages/percent.ts";
import type { Step } from "../links/table-link.ts";

/** The exact odds of the game on the table, until it is settled. */
export function OddsBar({ step: { definition, header, view } }: { step: Step }): VNode | null {
  const [study, setStudy] = useState<Study<View> | null>(null);
  useEffect(() => void definition.study(header.setup).then(setStudy, () => {}), [header.id]);
  const exact = view.quitter === null && study?.odds(view);
  if (!exact || !("win" in exact)) return null;

  const { win } = exact;
  if (win.includes(1) && !definition.standing(view).isInMidGame) return null;
  return (
    <>
      <p class="odds-title">{say.title()}</p>
      <p class="odds-bar">
        {win.map((chance, seat) => (
          <strong key={seat} data-seat={seat}>
            <span class="unseen">{say.chanceOf({ name: nameAt(view, seat) })} </span>
            {percent(chance, sum(win.toSpliced(seat, 1)))}
          </strong>
        ))}
        <span class="track" style={{ "--share": win[0] }} />
      </p>
    </>
  );
}
