import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import * as say from "../../messages/compiled/menu.ts";
import { menu } from "../../messages/compiled/shell.ts";
import { grouped } from "../../messages/formats.ts";
import { FlatDie } from "../pieces/dice/pips.tsx";
import { type Preferences, prefer, preferences } from "../platform/preferences.ts";
import { useWatched, type Watched } from "../platform/watched.ts";
import type { Action } from "../ui/action.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { currentTheme, loadTheme, THEMES } from "../ui/themes/themes.ts";
import type { Bar } from "./bar.ts";
import { LanguageField } from "./language-field.tsx";
import { language } from "./languages.ts";

export async function showMenu(bar: Watched<Bar>): Promise<void> {
  // A button does what it said when it was pressed, whatever the game has done since.
  const shown = { actions: bar.value.actions ?? [] };
  const chosen = await showDialog(menu, <Menu bar={bar} shown={shown} />);
  if (chosen) shown.actions[Number(chosen)]?.run();
}

export function showRules(title: string, rules: readonly string[]): void {
  showDialog(
    title,
    <>
      <ol>
        {rules.map((rule, index) => (
          <li key={rule} style={{ listStyleType: `"${grouped(index + 1)}. "` }}>
            {rule}
          </li>
        ))}
      </ol>
      <CloseButton label={say.gotIt()} />
    </>,
  );
}

function Menu({ bar, shown }: { bar: Watched<Bar>; shown: { actions: Action[] } }): VNode {
  const { actions = [] } = useWatched(bar);
  shown.actions = actions;
  const chosen = useWatched(preferences);
  useWatched(language);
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
        <LanguageField />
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
