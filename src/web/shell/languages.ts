/** Changes the language of a page that is in use. */
import { spoken } from "../../messages/speech.ts";
import { redrawAll } from "../platform/drawn.ts";
import { speak } from "../platform/language.ts";
import { prefer, preferences } from "../platform/preferences.ts";
import { Watched } from "../platform/watched.ts";
import { announcement } from "../ui/announcer.tsx";
import { welcomeTranslators } from "./translators.ts";

/** The code of the language on the screen. */
export const language = new Watched(spoken.code);

let lastAsked: string | undefined;

/** Tells whether the language came. If not, nothing has changed. */
async function changeTo(chosen: string): Promise<boolean> {
  lastAsked = chosen;
  const speech = await fetchSpeech(chosen).catch(() => undefined);
  if (speech && chosen === lastAsked && speech.locale !== spoken.locale) {
    speak(speech);
    announcement.set("");
    redrawAll();
    language.set(speech.code);
  }
  return speech !== undefined;
}

export async function switchLanguage(code: string): Promise<boolean> {
  const hasCome = await changeTo(code);
  if (hasCome && code === lastAsked) prefer({ language: code });
  return hasCome;
}

/** Follows a choice made in another tab, the browser's preferences, and the browser's own translation. */
export function followLanguage(): void {
  const follow = (): void => void changeTo(preferences.value.language);
  // The first screen may have given up waiting for its language.
  if (lastAsked === undefined) follow();
  addEventListener("storage", () => preferences.value.language !== lastAsked && follow());
  addEventListener("languagechange", follow);
  welcomeTranslators();
}
