import * as say from "../../messages/compiled/shell.ts";
import "./frame.css";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { afterFirstPaint, fetchedAhead, lazy, screenIsShown } from "../platform/lazy.tsx";
import { prefer, preferences } from "../platform/preferences.ts";
import { useWatched, Watched } from "../platform/watched.ts";
import { savingTrouble } from "../storage/memory.ts";
import { takeFocus } from "../ui/focus.ts";
import { Icon } from "../ui/icon.tsx";
import { Problem } from "../ui/problem.tsx";
import type { Bar } from "./bar.ts";

const fetchMenu = fetchedAhead(() => import("./menu.tsx"));
const Notices = lazy(
  async () => {
    await afterFirstPaint();
    (await import("./storage-notices.ts")).showStorageNotices();
    return (await import("./notices.tsx")).Notices;
  },
  <LastWarning />,
);

const BarContext = createContext(new Watched<Bar>({}));

export function useBar(content: Bar): void {
  const bar = useContext(BarContext);
  useLayoutEffect(() => {
    bar.set(content);
    return () => bar.set({});
  });
}

interface Props {
  title: string;
  /** Asked for at a press of Rules, so they need not come with the screen. */
  rules?(): Promise<string[]> | string[];
  isHome?: boolean;
  children: ComponentChildren;
}

/** A screen: the bar with its title and tools, and the table under it. */
export function Frame({ children, ...props }: Props): VNode {
  const [bar] = useState(() => new Watched<Bar>({}));
  const title = props.isHome ? props.title : say.pageTitle(props);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  // What had the focus went with the last screen. A game goes on to pass it to its next step.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) takeFocus(document.querySelector("main"));
    screenIsShown();
  }, []);

  return (
    <BarContext.Provider value={bar}>
      <header>
        <TopBar {...props} />
        <Notices />
      </header>
      <main tabIndex={-1}>{children}</main>
    </BarContext.Provider>
  );
}

function TopBar({ title, rules, isHome }: Omit<Props, "children">): VNode {
  const bar = useContext(BarContext);
  const { progress, note, news } = useWatched(bar);
  const { muted } = useWatched(preferences);
  const [hasFailed, setFailed] = useState(false);
  const open = (show: (menu: Awaited<ReturnType<typeof fetchMenu>>) => unknown) => (): void =>
    void fetchMenu()
      .then(show)
      .catch(() => setFailed(true));
  return (
    <>
      <div class="bar">
        {!isHome && (
          <>
            <a class="tool" href="#/" aria-label={say.home()}>
              <Icon name="back" />
            </a>
            <h1 class={progress && "yields"}>{title}</h1>
          </>
        )}
        <p class="progress">
          {progress}
          {note && <small>{note}</small>}
        </p>
        {news}
        {rules && (
          <Tool
            icon="rules"
            label={say.rules()}
            onClick={open(async (menu) =>
              menu.showRules(title, [...(await rules()), ...(bar.value.houseRules ?? [])]),
            )}
          />
        )}
        <Tool
          icon={muted ? "muted" : "sound"}
          label={muted ? say.unmute() : say.mute()}
          onClick={() => prefer({ muted: !muted })}
        />
        <Tool icon="menu" label={say.menu()} onClick={open((menu) => menu.showMenu(bar))} />
      </div>
      {hasFailed && <Problem text={say.menuNotLoaded()} />}
    </>
  );
}

/** Even where the notices could not be fetched, a player learns that their game is at risk. */
function LastWarning(): VNode | null {
  return useWatched(savingTrouble) && <Problem text={say.notBeingSaved()} />;
}

function Tool(props: { icon: "rules" | "sound" | "muted" | "menu"; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="tool" onClick={props.onClick}>
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}
