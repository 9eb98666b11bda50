import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { FlatDie } from "../pieces/dice/pips.tsx";
import { type Preferences, prefer, preferences } from "../platform/preferences.ts";
import { useWatched } from "../platform/watched.ts";
import type { Action } from "../ui/action.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { currentTheme, loadTheme, THEMES } from "../ui/themes/themes.ts";

export async function showMenu(actions: readonly Action[]): Promise<void> {
  const chosen = await showDialog("Menu", <Menu actions={actions} />);
  actions.find(({ label }) => label === chosen)?.run();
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
      <div class="themes" role="radiogroup" aria-label="Theme">
        {THEMES.map(({ id, name }) => (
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
            {name}
          </label>
        ))}
      </div>
      <div>
        {toggle("quick", "Quick throws")}
        {toggle("odds", "Show the odds")}
      </div>
      <div class="buttons">
        {actions.map(({ label }) => (
          <button key={label} type="submit" class="button" value={label}>
            {label}
          </button>
        ))}
        <CloseButton />
      </div>
    </>
  );
}
