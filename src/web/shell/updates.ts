import * as say from "../../i18n/compiled/updates.ts";
import { notify } from "./notices.tsx";

/** Makes the app work offline, and offers each new build. On plain HTTP there is no service worker. */
export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker?.register("sw.js");
  if (!registration) return;

  const offerWhenReady = (worker: ServiceWorker | null): void => {
    const check = (): void => {
      // The very first build replaces nothing.
      if (worker?.state === "installed" && registration.active) offer(worker);
    };
    worker?.addEventListener("statechange", check);
    check();
  };
  offerWhenReady(registration.waiting);
  offerWhenReady(registration.installing);
  registration.addEventListener("updatefound", () => offerWhenReady(registration.installing));

  // An installed app may stay open for weeks.
  const lookForUpdate = (): void => {
    if (!document.hidden) registration.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  addEventListener("hashchange", lookForUpdate);
}

function offer(worker: ServiceWorker): void {
  const update = (): void => {
    const reloadOnceActive = (): void => {
      if (worker.state !== "installed" && worker.state !== "activating") location.reload();
    };
    worker.addEventListener("statechange", reloadOnceActive);
    worker.postMessage("update");
    // Another tab may have taken the update already.
    reloadOnceActive();
  };
  notify("update", () => ({ text: say.ready(), actions: [{ label: say.update(), run: update }] }));
}
