import type { ComponentChildren, VNode } from "preact";
import { preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";
import { OddsBar } from "./odds-bar.tsx";
import type { Play } from "./stage.tsx";

interface Props {
  step: Play;
  /** For a game that has no chances to win. */
  odds?: VNode;
  children?: ComponentChildren;
}

/** The quiet corner of a table. */
export function SideNotes({ step, odds, children }: Props): VNode {
  return (
    <div class="side-notes">
      {useWatched(preferences).odds && !step.fittings.challenge && (
        <div class="odds">{odds ?? <OddsBar step={step} />}</div>
      )}
      {children}
    </div>
  );
}
