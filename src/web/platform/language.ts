import { type Speech, spoken } from "../../messages/speech.ts";

// The top of the page defines both, so that a language is on its way before this script is.
declare global {
  /** Fetches the language of that code, or for "" the one that the browser prefers. */
  function fetchSpeech(chosen: string): Promise<Speech>;
  /** The language of this visit, or nothing if its file did not come in time. */
  const firstSpeech: Promise<Speech | undefined>;
}

export function speak(speech: Speech): void {
  const { translation } = speech;
  Object.assign(spoken, speech, { translation });
  document.documentElement.lang = translation?.tag ?? "en";
  document.dir = translation?.direction ?? "ltr";
}
