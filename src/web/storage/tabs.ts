/** Tabs share the database, and only nudge each other to look at it again. */
import { Watched } from "../platform/watched.ts";
import { connection } from "./database.ts";

/** Set whenever the database may have changed behind a screen's back. */
export const storageChanged = new Watched({});

/** A tab out of sight catches up once, when it comes back. */
function lookAgain(): void {
  if (!document.hidden) storageChanged.set({});
}

let channel: BroadcastChannel | undefined;
try {
  channel = new BroadcastChannel("sixfold");
  channel.onmessage = lookAgain;
} catch {
  // A browser that blocks storage may block this too.
}
document.addEventListener("visibilitychange", lookAgain);
connection.onLateAnswer = lookAgain;

export function tellOtherTabs(): void {
  channel?.postMessage(null);
}
