import type { VNode } from "preact";
import { useWatched, Watched } from "../platform/watched.ts";

/** What a screen reader hears. Emptying it first makes the same words count as news again. */
export const announcement = new Watched("");

export function Announcer(): VNode {
  return (
    <p role="status" class="unseen">
      {useWatched(announcement)}
    </p>
  );
}
