import "./notices.css";
import type { VNode } from "preact";
import { useWatched, Watched } from "../watched.ts";
import type { Action } from "./menu.tsx";

export interface Notice {
  text: string;
  actions?: readonly Action[];
  /** It stays until one of its actions is taken. */
  needsAnswer?: true;
}

const notices = new Watched<Record<string, Notice | null>>({});

/** Shows a notice on every screen, in place of the last one on its topic. Null takes it away. */
export function notify(topic: string, notice: Notice | null): void {
  if (notice || notices.value[topic]) notices.set({ ...notices.value, [topic]: notice });
}

export function Notices(): VNode {
  const shown = Object.entries(useWatched(notices));
  return (
    <div class="notices">
      {shown.map(
        ([topic, notice]) =>
          notice && (
            <div key={topic} class="notice card">
              <p role="alert">{notice.text}</p>
              {notice.actions?.map(({ label, run }) => (
                <button key={label} type="button" class="button" onClick={run}>
                  {label}
                </button>
              ))}
              {!notice.needsAnswer && (
                <button type="button" class="tool" aria-label="Dismiss" onClick={() => notify(topic, null)}>
                  ✕
                </button>
              )}
            </div>
          ),
      )}
    </div>
  );
}
