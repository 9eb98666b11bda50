/** Tabs share the database. They send each other no data, only a signal to read it again. */
import { Watched } from "../platform/watched.ts";
import { connection } from "./database.ts";

/** Set whenever the database may have changed in a way that the screen has not seen. */
export const storageChanged = new Watched({});

/** A hidden tab waits until it is shown again. */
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
