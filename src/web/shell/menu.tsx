import "./menu.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as say from "../../messages/compiled/menu.ts";
import { menu } from "../../messages/compiled/shell.ts";
import { FlatDie } from "../pieces/dice/pips.tsx";
import { type Preferences, prefer, preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";
import type { Action } from "../ui/action.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { currentTheme, loadTheme, THEMES } from "../ui/themes/themes.ts";

export async function showMenu(actions: readonly Action[]): Promise<void> {
  const chosen = await showDialog(menu(), <Menu actions={actions} />);
  if (chosen) actions[Number(chosen)]?.run();
}

export function showRules(title: string, rules: readonly string[]): void {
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

function Menu({ actions }: { actions: readonly Action[] }): VNode {
  const chosen = useWatched(preferences);
  // Each sample is drawn by its theme's own styles.
  useEffect(() => THEMES.forEach(loadTheme), []);

  const toggle = (key: keyof Preferences & ("quick" | "odds"), label: string): VNode => (
    <label class="switch">
      {label}
      <input type="checkbox" checked={chosen[key]} onChange={() => prefer({ [key]: !chosen[key] })} />
    </label>
  );

  return (
    <>
      <div class="themes" role="radiogroup" aria-label={say.theme()}>
        {THEMES.map(({ id }) => (
          <label key={id} class="choice" data-theme={id}>
            <input
              type="radio"
              name="theme"
              checked={id === currentTheme().id}
              onChange={() => prefer({ theme: id })}
            />
            <span class="sample">
              <FlatDie face={5} seat={0} />
              <FlatDie face={3} seat={1} />
            </span>
            {say.themeName({ theme: id })}
          </label>
        ))}
      </div>
      <div>
        {toggle("quick", say.quickThrows())}
        {toggle("odds", say.showOdds())}
      </div>
      <div class="buttons">
        {actions.map(({ label }, index) => (
          <button key={index} type="submit" class="button" value={index}>
            {label}
          </button>
        ))}
        <CloseButton />
      </div>
    </>
  );
}
