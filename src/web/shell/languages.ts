/** Fetches the reader's language, and changes it on a page that is in use. */

import { type Catalogue, chooseLanguage, languageOf, spoken } from "../../i18n/language.ts";
import LANGUAGES from "../../i18n/languages.json" with { type: "json" };
import { prefer, preferences } from "../platform/preferences.ts";
import { Watched } from "../platform/watched.ts";
import { announcement } from "../ui/announcer.tsx";

const CATALOGUES = import.meta.glob<Catalogue>("../../i18n/compiled/*.json", { import: "default" });
/** After this, English is better than a blank page. The language takes over when it comes. */
const PATIENCE_MS = 8000;

/** The locale on the screen. */
export const language = new Watched(spoken.locale);

let lastAsked: string | undefined;

/** Tells whether the language came. If not, nothing has changed. With "", it is the browser's own. */
async function changeTo(chosen: string): Promise<boolean> {
  lastAsked = chosen;
  const [code, locale] = chooseLanguage(Object.keys(LANGUAGES), chosen, navigator.languages);
  const catalogue = await CATALOGUES[`../../i18n/compiled/${code}.json`]?.().catch(() => null);
  if (catalogue === null) return false;
  const next = languageOf(code, locale, catalogue);
  if (chosen === lastAsked && next.locale !== spoken.locale) {
    Object.assign(spoken, next);
    document.documentElement.lang = next.tag;
    document.dir = next.direction;
    announcement.set("");
    language.set(next.locale);
  }
  return true;
}

export async function switchLanguage(code: string): Promise<boolean> {
  const hasCome = await changeTo(code);
  if (hasCome && code === lastAsked) prefer({ language: code });
  return hasCome;
}

/** Follows the menu's choice, also in another tab, or else the browser's. Resolves once a screen can be drawn. */
export function followLanguage(): Promise<void> {
  const follow = (): Promise<boolean> => changeTo(preferences.value.language);
  addEventListener("storage", () => preferences.value.language !== lastAsked && follow());
  addEventListener("languagechange", follow);
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    follow().then(() => resolve(clearTimeout(timer)));
  });
}
