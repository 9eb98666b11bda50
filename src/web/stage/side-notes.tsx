import "./side-notes.css";
import type { ComponentChildren, VNode } from "preact";
import { afterPaint } from "../platform/lazy.tsx";
import { preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";
import type { Play } from "./stage.tsx";

const OddsBar = afterPaint(async () => (await import("./odds-bar.tsx")).OddsBar);

interface Props {
  step: Play;
  /** For a game that has no chances to win. */
  odds?: VNode;
  children?: ComponentChildren;
}

/** The quiet corner of a table. It keeps room for the odds, which come after the page. */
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
