import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as say from "../../i18n/compiled/menu.ts";
import { menu, menuNotLoaded } from "../../i18n/compiled/shell.ts";
import { grouped } from "../../i18n/formats.ts";
import { spoken } from "../../i18n/language.ts";
import { FlatDie } from "../pieces/dice/cube.tsx";
import { type Preferences, prefer, preferences } from "../platform/preferences.ts";
import { useWatched, type Watched } from "../platform/watched.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { currentTheme, loadTheme, THEMES } from "../ui/themes/themes.ts";
import { language, switchLanguage } from "./languages.ts";
import type { Action } from "./notices.tsx";

/** What the game inside a frame adds to the bar on top. */
export interface Bar {
  progress?: string;
  note?: string;
  news?: VNode;
  actions?: Action[];
  /** The house rules in force, which Rules adds to the game's own. */
  houseRules?: string[];
}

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

import LANGUAGES from "../../i18n/languages.json" with { type: "json" };

const GLOBE = "M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

/** The globe leads a player to it who cannot read its label. */
function LanguageField(): VNode {
  const [coming, setComing] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  const choose = async (code: string): Promise<void> => {
    setComing(code);
    setFailed(!(await switchLanguage(code)));
    setComing((last) => (last === code ? undefined : last));
  };
  return (
    <div class="language">
      <label for="language">{say.language()}</label>
      <Icon path={GLOBE} />
      <select
        id="language"
        translate={false}
        value={coming ?? spoken.code}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
      <Problem text={hasFailed ? menuNotLoaded() : undefined} />
    </div>
  );
}
