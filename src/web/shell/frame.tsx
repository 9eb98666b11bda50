import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import * as say from "../../i18n/compiled/shell.ts";
import { prefer, preferences } from "../platform/preferences.ts";
import { useWatched, Watched } from "../platform/watched.ts";
import { announcement } from "../ui/announcer.tsx";
import { takeFocus } from "../ui/focus.ts";
import { BackIcon, Icon } from "../ui/icon.tsx";
import type { Bar } from "./menu.tsx";
import { showMenu, showRules } from "./menu.tsx";
import { Notices } from "./notices.tsx";

const RULES = "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3m0 4v0";
const SPEAKER = "M4 10v4h3l5 4V6l-5 4z";
const SOUND = `${SPEAKER}M16 9.5a4 4 0 0 1 0 5m2.5-8a8 8 0 0 1 0 11`;
const MUTED = `${SPEAKER}m12-.5 5 5m0-5-5 5`;
const MENU = "M5 7h14M5 12h14M5 17h14";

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
  rules?(): string[];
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
    // What was said of this screen is no news on the next.
    return () => announcement.set("");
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
  return (
    <div class="bar">
      {!isHome && (
        <>
          <a class="tool" href="#/" aria-label={say.home()}>
            <BackIcon />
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
          icon={RULES}
          label={say.rules()}
          onClick={() => showRules(title, [...rules(), ...(bar.value.houseRules ?? [])])}
        />
      )}
      <Tool
        icon={muted ? MUTED : SOUND}
        label={muted ? say.unmute() : say.mute()}
        onClick={() => prefer({ muted: !muted })}
      />
      <Tool icon={MENU} label={say.menu()} onClick={() => showMenu(bar)} />
    </div>
  );
}

function Tool(props: { icon: string; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="tool" onClick={props.onClick}>
      <Icon path={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}
