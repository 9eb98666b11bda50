import "./side-notes.css";
import type { ComponentChildren, VNode } from "preact";
import type { View } from "../../table/table.ts";
import { afterFirstPaint, lazy } from "../platform/lazy.tsx";
import { preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";

const OddsBar = lazy(async () => {
  await afterFirstPaint();
  return (await import("./odds-bar.tsx")).OddsBar;
}, null);

/** The quiet corner of a table. It keeps room for the odds, which come after the page. */
export function SideNotes({ view, children }: { view: View; children?: ComponentChildren }): VNode {
  return (
    <div class="side-notes">
      {useWatched(preferences).odds && (
        <div class="odds">
          <OddsBar view={view} />
        </div>
      )}
      {children}
    </div>
  );
}
