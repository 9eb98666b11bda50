import { spoken } from "./speech.ts";

/** What `write` gives in English, for a file that must not change with the language. */
export function inEnglish(write: () => string): string {
  const { locale, translation } = spoken;
  Object.assign(spoken, { locale: "en", translation: undefined });
  try {
    return write();
  } finally {
    Object.assign(spoken, { locale, translation });
  }
}
