/** Players' names: reading them, telling them apart, and showing them. */
import * as why from "../i18n/compiled/refusals.ts";
import { spoken } from "../i18n/language.ts";
import { translatedName } from "../i18n/message.ts";
import { Refusal } from "./refusal.ts";
import { CONTROLS, quote } from "./text.ts";
import type { Seat } from "./types.ts";

const MAX_NAME_LENGTH = 24;

/** Room for 24 of the longest emoji, but not for endless stacked accents. */
const MAX_CODE_UNITS = 400;
/** Invisible characters. The first group keeps those in a flag emoji, where they tell Wales from Scotland. */
const INVISIBLE = /(\u{1f3f4}[\u{e0020}-\u{e007f}]+)|[\p{DI}\p{Cf}\u2800\u{1d159}]/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Accents can be stacked until they cover the screen. No script puts more than four on a letter. */
const TOWER_OF_ACCENTS = /((?:[\p{Mn}\p{Me}]\p{Cf}*){4})[\p{Mn}\p{Me}\p{Cf}]+/gu;

/** Without quotation marks, such a name would read as bad grammar, or as the reader: "You leads by 1." */
const PRONOUN = /^(?:you|i|me|we|us|they|them)$/i;

/** Cyrillic and Greek letters, and below each the Latin letter that it passes for. */
const LOOKALIKES = "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο";
const LATIN_TWIN = "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo";

/** Default names are stored in English. `shownName` translates them. */
export function defaultName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

export function shownName(name: string): string {
  return translatedName(name).replace(TOWER_OF_ACCENTS, "$1");
}

/** Reads one name, trimmed, and checks that it can be told from the other players', as stored and as `shown`. */
export function readName(typed: string, otherNames: readonly string[] = [], shown = shownName): string {
  if (typeof typed !== "string") throw new Refusal("bad-name", "A name is a text.");
  const name = typed.trim();
  const given = quote(name);
  const range = why.nameRange({ max: MAX_NAME_LENGTH });
  if (isTooLong(name)) throw new Refusal("bad-name", why.tooLong({ given }), range);
  if (name.search(CONTROLS) >= 0) throw new Refusal("bad-name", why.controlInName({ given }));
  if (/^[\p{M} ]*$/u.test(visible(name))) throw new Refusal("bad-name", why.emptyName(), range);
  if (otherNames.some((other) => lookAlike(name, other) || lookAlike(shown(name), shown(other))))
    throw new Refusal("bad-name", why.sameName({ given }));
  return name;
}

/** Reads the names of a table, in the order of its seats. They are compared untranslated, so a save opens in any language. */
export function readNames(typed: readonly string[]): string[] {
  return typed.map((name, seat) => readName(name, typed.slice(0, seat), String));
}

/** A name for a sentence, with direction marks that keep numbers in order and show the page what not to translate. */
export function inSentence(name: string): string {
  const shown = PRONOUN.test(name) ? `“${name}”` : shownName(name);
  if (spoken.isolatesNames || spoken.direction === "rtl") return `\u2068${shown}\u2069`;
  return RIGHT_TO_LEFT.test(name) ? `${shown}\u200e` : shown;
}

function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return false;
  return name.length > MAX_CODE_UNITS || [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH;
}

function visible(name: string): string {
  return name.replace(INVISIBLE, "$1").normalize("NFKC").replace(/\s+/g, " ").trim();
}

/** Equal for one player's name, however it was typed. */
export function nameKey(name: string): string {
  // Turkish "İ" would keep its dot as an accent, and so differ from "i".
  return visible(name).replaceAll("İ", "i").toLowerCase().toUpperCase();
}

/** Two names look alike if they have one of these in common. */
export function likenesses(name: string): string[] {
  const latin = [...visible(name)].map((letter) => LATIN_TWIN[LOOKALIKES.indexOf(letter)] ?? letter);
  return [nameKey(name), nameKey(latin.join(""))];
}

function lookAlike(a: string, b: string): boolean {
  return likenesses(a).some((look) => likenesses(b).includes(look));
}
