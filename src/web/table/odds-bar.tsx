import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { nameAt } from "../../core/game.ts";
import { sum } from "../../core/types.ts";
import * as say from "../../i18n/compiled/odds-bar.ts";
import { percent } from "../../i18n/formats.ts";
import { preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";
import type { Play } from "./stage.tsx";
import type { Step } from "./table-link.ts";

/** Each seat's exact chance to win the game on the table, until it is settled. */
export function useChances({ definition, view }: Step): number[] | null {
  return useMemo(() => {
    const exact = view.quitter === null && definition.study.odds?.(view);
    if (!exact || !("win" in exact)) return null;
    return !exact.win.includes(1) || definition.standing(view).isInMidGame ? exact.win : null;
  }, [view]);
}

function OddsBar({ step }: { step: Step }): VNode | null {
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

interface Props {
  step: Play;
  /** For a game that has no chances to win. */
  odds?: VNode;
  children?: ComponentChildren;
}

/** The odds and other small print, beside or under the tray. */
export function SideNotes({ step, odds, children }: Props): VNode {
  return (
    <div class="side-notes">
      {useWatched(preferences).odds && !step.extras.exercise && (
        <div class="odds">{odds ?? <OddsBar step={step} />}</div>
      )}
      {children}
    </div>
  );
}
