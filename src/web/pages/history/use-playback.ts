import { useLayoutEffect, useState } from "preact/hooks";
import { paced } from "../../platform/motion.ts";
import type { ReplayLink } from "../../table/replay-link.ts";
import type { Play } from "../../table/stage.tsx";
import { isDialogOpen } from "../../ui/focus.ts";

/** Time to read a result before the next move. */
const BEAT_MS = 900;

/** Whether a replay runs by itself, and the way to start or pause it. It pauses at its end. */
export function usePlayback({ n, busy }: Play, link: ReplayLink): [boolean, (isPlaying: boolean) => void] {
  const [isPlaying, setPlaying] = useState(false);
  useLayoutEffect(() => {
    if (!isPlaying || busy) return undefined;
    if (n === link.length) {
      setPlaying(false);
      return undefined;
    }
    // Moves that nobody can see would be missed.
    const next = (): void => (document.hidden || isDialogOpen() ? setPlaying(false) : link.forward());
    const timer = setTimeout(next, paced(BEAT_MS));
    return () => clearTimeout(timer);
  }, [isPlaying, busy, n, link]);
  return [isPlaying, setPlaying];
}
