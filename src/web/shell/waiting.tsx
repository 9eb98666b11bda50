import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Portrait } from "../pieces/characters/portrait.tsx";

export function Waiting({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="message">
      <Portrait character="owl" />
      <p>{children}</p>
    </div>
  );
}

/** A shorter wait is over before a word about it could be read. */
const NOTICEABLE_MS = 400;

/** Whether a wait has gone on long enough to be shown. */
export function useIsSlow(isWaiting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(setSlow, NOTICEABLE_MS, true);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return isWaiting && isSlow;
}
