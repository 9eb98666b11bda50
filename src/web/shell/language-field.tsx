import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as say from "../../messages/compiled/menu.ts";
import { menuNotLoaded } from "../../messages/compiled/shell.ts";
import LANGUAGES from "../../messages/languages.json" with { type: "json" };
import { spoken } from "../../messages/speech.ts";
import { Icon } from "../ui/icon.tsx";
import { Problem } from "../ui/problem.tsx";
import { switchLanguage } from "./languages.ts";

const GLOBE = "M3 12a9 9 0 0 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

/** The globe leads a player to it who cannot read its label. */
export function LanguageField(): VNode {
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
