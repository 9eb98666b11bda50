/** The language that is spoken now. Only a page ever changes it: the terminal and the library stay English. */

/** One sentence of a refusal. It travels as `id` and `values`, so that each reader can have their own `text`. */
export interface Reason {
  id: string;
  values?: object;
  text: string;
}

/** Text, or a parameter and how it is written. scripts/catalogue.mjs makes these of an ICU message. */
export type Part =
  | string
  | [parameter: string, kind: "text" | "verbatim" | "number"]
  | [parameter: string, kind: "plural" | "select", cases: Record<string, Part[]>];

/** A language other than English. Where it gives nothing, the English stands. */
export interface Translation {
  tag: string;
  direction: "ltr" | "rtl";
  /** What stands between two sentences. */
  gap: string;
  say(number: number, values?: object): string | undefined;
  explain(reason: Reason): string | undefined;
  list(items: readonly (string | number)[], lastJoint: "and" | "or"): string;
  /** A name as it is shown, which differs only for one that nobody chose, such as "Player 1". */
  name(name: string): string;
}

export interface Speech {
  /** As src/messages/languages.json lists it. */
  code: string;
  /** The language with the reader's region, such as "de-CH". It decides how numbers and dates are written. */
  locale: string;
  translation?: Translation;
}

interface Spoken extends Speech {
  /** Set once a browser's translator may be at work, which must be able to tell names from words. */
  isolatesNames?: boolean;
}

export const spoken: Spoken = { code: "en", locale: "en" };
