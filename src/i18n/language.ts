/** The language that is spoken now. Only a page ever changes it: the terminal and the library stay English. */

/** Text, or a parameter and how it is written. scripts/catalogue.mjs makes these of an ICU message. */
export type Part =
  | string
  | [parameter: string, kind: "text" | "verbatim" | "number"]
  | [parameter: string, kind: "plural" | "select", cases: Record<string, Part[]>];

/** A language's messages by id. One that is missing is said in English. */
export type Catalogue = Record<string, Part[]>;

export interface Language {
  /** As languages.json lists it. */
  code: string;
  /** For the page's `lang`: the code, and the script where a language has two. */
  tag: string;
  /** The language with the reader's region, such as "de-CH". It decides how numbers and dates are written. */
  locale: string;
  direction: "ltr" | "rtl";
  /** What stands between two sentences. */
  gap: string;
  messages: ReadonlyMap<string, Part[]>;
}

const ENGLISH: Language = {
  code: "en",
  tag: "en",
  locale: "en",
  direction: "ltr",
  gap: " ",
  messages: new Map(),
};

export const spoken = {
  ...ENGLISH,
  /** Set once a browser's translator may be at work, which must be able to tell names from words. */
  isolatesNames: false,
};

/** Of the locale that was `asked` for, only the region counts: a reader of zh-TW is not given two scripts. */
export function languageOf(code: string, asked: string, catalogue: Catalogue = {}): Language {
  const { script = "" } = new Intl.Locale(code).maximize();
  const tag = script.startsWith("Han") ? new Intl.Locale(code, { script }).toString() : code;
  return {
    code,
    tag,
    locale: new Intl.Locale(tag, { region: new Intl.Locale(asked).region }).toString(),
    direction: ["Adlm", "Arab", "Hebr", "Nkoo", "Syrc", "Thaa"].includes(script) ? "rtl" : "ltr",
    gap: ["Hans", "Hant", "Jpan"].includes(script) ? "" : " ",
    messages: new Map(Object.entries(catalogue)),
  };
}

/** What `write` gives in English, for a file that must not change with the language. */
export function inEnglish(write: () => string): string {
  const before = { ...spoken };
  Object.assign(spoken, ENGLISH);
  try {
    return write();
  } finally {
    Object.assign(spoken, before);
  }
}

/**
 * The first language on offer among the one `chosen` in the menu and those that the browser wants,
 * with the region that the browser names for it.
 */
export function chooseLanguage(
  codes: readonly string[],
  chosen: string,
  wanted: readonly string[],
): [code: string, locale: string] {
  // The longest code that fits sorts last, so "pt-BR" wins over "pt".
  const codeOf = (tag: string): string | undefined =>
    codes
      .filter((code) => `${tag}-`.startsWith(`${code}-`))
      .sort()
      .pop();
  const code = [chosen, ...wanted].map(codeOf).find(Boolean) ?? "en";
  // Some systems add to a tag, as in "en-US@posix", which Intl refuses.
  return [code, wanted.find((tag) => codeOf(tag) === code)?.match(/\w+(-\w\w+)*/)?.[0] ?? code];
}
