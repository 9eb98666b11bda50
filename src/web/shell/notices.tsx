import type { VNode } from "preact";
import * as say from "../../i18n/compiled/notices.ts";
import { useWatched, Watched } from "../platform/watched.ts";

/** Something that a menu or a notice offers. */
export interface Action {
  label: string;
  run(): void;
}

export interface Notice {
  text: string;
  actions?: readonly Action[];
  /** For a look of its own. */
  kind?: string;
}

const notices = new Watched<Record<string, (() => Notice) | null>>({});

/** Shows a notice on every screen, in place of the last one on its topic. Null takes it away. */
export function notify(topic: string, notice: (() => Notice) | null): void {
  if (notice || notices.value[topic]) notices.set({ ...notices.value, [topic]: notice });
}

export function Notices(): VNode {
  const shown = Object.entries(useWatched(notices));
  return (
    <div class="notices">
      {shown.map(
        ([topic, notice]) =>
          notice && <NoticeCard key={topic} notice={notice()} dismiss={() => notify(topic, null)} />,
      )}
    </div>
  );
}

export function NoticeCard({ notice, dismiss }: { notice: Notice; dismiss?(): void }): VNode {
  return (
    <div class="notice card" data-kind={notice.kind}>
      <p role="alert">{notice.text}</p>
      {/* A button that says something else is a new one, which takes no press at first. */}
      {notice.actions?.map(({ label, run }) => (
        <button key={label} type="button" class="button" onClick={run}>
          {label}
        </button>
      ))}
      {dismiss && (
        <button type="button" class="tool" aria-label={say.dismiss()} onClick={dismiss}>
          ✕
        </button>
      )}
    </div>
  );
}
