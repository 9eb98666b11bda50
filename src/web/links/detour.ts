/** A visit to one moment of a replay, from a screen that expects the player back. */
import { route } from "../platform/route.ts";

export interface Detour {
  /** The replay's route. */
  path: string;
  /** What there is to see at that moment. */
  caption(): string;
  /** The way back: its short label, and its whole name. */
  label(): string;
  name(): string;
  /** Called on coming back, by that way or by the browser's own. */
  onReturn?(): void;
}

let current: (Detour & { from: string }) | undefined;

route.watch(({ path }) => {
  const detour = current;
  if (!detour || path === detour.path) return;
  current = undefined;
  // The other watchers of this change go first, as one of them closes any dialog.
  if (path === detour.from) queueMicrotask(() => detour.onReturn?.());
});

/** To be called as a link to `detour.path` is followed. */
export function beginDetour(detour: Detour): void {
  current = { ...detour, from: route.value.path };
}

export function currentDetour(): typeof current {
  return current?.path === route.value.path ? current : undefined;
}
