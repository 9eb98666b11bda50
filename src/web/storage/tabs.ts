/** Tabs share the database, and only nudge each other to look at it again. */
import { Watched } from "../watched.ts";

/** Set whenever another tab may have changed the database. */
export const changedElsewhere = new Watched({});

let channel: BroadcastChannel | undefined;
try {
  channel = new BroadcastChannel("sixfold");
  channel.onmessage = () => changedElsewhere.set({});
} catch {
  // A browser that blocks storage may block this too.
}
// A sleeping tab misses messages.
document.addEventListener("visibilitychange", () => !document.hidden && changedElsewhere.set({}));

export function tellOtherTabs(): void {
  channel?.postMessage(null);
}
