import * as say from "../../messages/compiled/shell.ts";
import "./frame.css";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { lazy, screenIsShown } from "../platform/lazy.tsx";
import { prefer, preferences } from "../platform/preferences.ts";
import { useWatched, Watched } from "../platform/watched.ts";
import type { Action } from "../ui/action.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { takeFocus } from "../ui/focus.ts";
import { Icon } from "../ui/icon.tsx";
import { Notices } from "./notices.tsx";

/** What the game inside a frame adds to the bar on top. */
interface Bar {
  progress?: string;
  note?: string;
  news?: VNode;
  actions?: Action[];
}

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
  rules?: readonly string[];
  isHome?: boolean;
  children: ComponentChildren;
}

/** A screen: the bar with its title and tools, and the table under it. */
export function Frame({ children, ...props }: Props): VNode {
  const [bar] = useState(() => new Watched<Bar>({}));
  useLayoutEffect(() => {
    document.title = props.isHome ? props.title : say.pageTitle(props);
  }, [props.title, props.isHome]);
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
  return (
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
      {rules && <Tool icon="rules" label={say.rules()} onClick={() => showRules(title, rules)} />}
      <Tool
        icon={muted ? "muted" : "sound"}
        label={muted ? say.unmute() : say.mute()}
        onClick={() => prefer({ muted: !muted })}
      />
      <Tool icon="menu" label={say.menu()} onClick={() => showMenu(bar.value.actions ?? [])} />
    </div>
  );
}

function Tool(props: { icon: "rules" | "sound" | "muted" | "menu"; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="tool" onClick={props.onClick}>
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </button>
  );
}

const Menu = lazy(async () => (await import("./menu.tsx")).Menu, <MenuNotLoaded />).fetchAhead();

function MenuNotLoaded(): VNode {
  return (
    <>
      <p>{say.menuNotLoaded()}</p>
      <CloseButton />
    </>
  );
}

async function showMenu(actions: readonly Action[]): Promise<void> {
  const chosen = await showDialog(say.menu(), <Menu actions={actions} />);
  if (chosen) actions[Number(chosen)]?.run();
}

function showRules(title: string, rules: readonly string[]): void {
  showDialog(
    title,
    <>
      <ol>
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
      <CloseButton label={say.gotIt()} />
    </>,
  );
}
