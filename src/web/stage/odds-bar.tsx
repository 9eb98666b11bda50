import "./odds-bar.css";
import type { VNode } from "preact";
import { nameAt } from "../../core/game.ts";
import { sum } from "../../core/words.ts";
import * as say from "../../messages/compiled/odds-bar.ts";
import { percent } from "../../messages/percent.ts";
import { studyOf } from "../links/study.ts";
import type { Step } from "../links/table-link.ts";
import { useAnswer } from "./use-answer.ts";

/** Each seat's exact chance to win the game on the table, until it is settled. */
export function useChances(step: Step): number[] | null {
  const { definition, view } = step;
  // An answer is judged by its own view, or the last game's certainty would flash up in the next.
  const win = useAnswer(async () => {
    const exact = await studyOf(step)("odds", view);
    const isOpen =
      exact && "win" in exact && (!exact.win.includes(1) || definition.standing(view).isInMidGame);
    return isOpen ? exact.win : undefined;
  }, [view]);
  return (view.quitter === null && win) || null;
}

export function OddsBar({ step }: { step: Step }): VNode | null {
  const { view } = step;
  const win = useChances(step);
  if (!win) return null;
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
