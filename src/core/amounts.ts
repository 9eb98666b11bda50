/** Whole amounts, such as money and bets: checking them, and reading them as people type them. */
import * as why from "../i18n/compiled/refusals.ts";
import { grouped } from "../i18n/formats.ts";
import type { Reason } from "../i18n/message.ts";
import { Refusal, type Wording } from "./refusal.ts";
import { asciiDigits, quote } from "./text.ts";

const LONGEST_TEXT = 64;
/** Groups of three with one kind of separator; India groups the higher digits in twos. */
const GROUPED = /^[1-9](?:\d{0,2}([,.' ])(?:\d{3}\1)*|\d?([,.' ])(?:\d\d\2)+)\d{3}$/;

/** Says what an amount must be, after the cause of its refusal. */
export type Range = Wording<{ max: number }>;

/** The range in English, for a flag or a setting. */
export function rangeOf(what: string): Range {
  return ({ max }) => `${what} must be ${max === 1 ? "1" : `a whole number from 1 to ${grouped(max)}`}.`;
}

/** Checks that a number is whole and from 1 to `max`. */
export function checkAmount(amount: number, range: Range, max: number): number {
  const refusal = (cause: Reason | string): Refusal => new Refusal("bad-amount", cause, range({ max }));
  if (typeof amount === "string") throw refusal(`${quote(amount)} is a text.`);
  if (!Number.isInteger(amount)) throw refusal(why.notWhole({ given: quote(amount) }));
  if (amount < 1) throw refusal(why.tooLittle({ given: String(amount) }));
  if (amount > max) throw refusal(why.overLimit({ amount }));
  return amount;
}

/** Reads an amount as people write it: "$50", "50.00", "1 000", "٥٠". Nothing is rounded or cut. */
export function readAmount(typed: string, range: Range, max: number): number {
  const refusal = (cause: Wording<{ given: string }>): Refusal =>
    new Refusal("bad-amount", cause({ given: quote(typed.trim()) }), range({ max }));
  if (typed.trim().length > LONGEST_TEXT) throw refusal(why.tooLong);
  // A full stop or a comma may group thousands, but Arabic's decimal mark always begins a fraction.
  const digits = asciiDigits(typed).replace(/٫0+(?!\d)/, "٫0");
  if (/٫\d*[1-9]/.test(digits)) throw refusal(why.fraction);
  const text = withoutCurrency(plainDigits(digits).trim())
    .replace(/^\+/, "")
    .replace(/(?<=\d[.,])-$/, "00");
  if (text === "") throw refusal(why.noNumber);
  if (/^- ?\p{Sc}?\d/u.test(text)) throw refusal(why.negative);
  if (!/^[\d,.' ]+$/.test(text) || !/\d/.test(text)) throw refusal(why.notPlain);

  // Drops a zero fraction such as ".00", unless its mark also groups thousands. "1,0000" is ambiguous, and stays.
  const whole = text.replace(/^([^.]+)\.(?:00?|0{4,})$|^([^,]+),00?$/, "$1$2");
  if (!/^\d+$/.test(whole) && !GROUPED.test(whole)) {
    throw refusal(/^[^.]*\.\d+$|^[^,]*,\d+$/.test(text) ? why.fraction : why.straySeparator);
  }
  const amount = Number(whole.replace(/\D/g, ""));
  if (!Number.isSafeInteger(amount)) throw refusal(why.tooMuch);
  return checkAmount(amount, range, max);
}

/** Turns any script's digits, spaces, dashes and separators into ASCII, and drops invisible marks. */
export function plainDigits(text: string): string {
  return asciiDigits(text)
    .replace(/\p{Cf}/gu, "")
    .replace(/\s/g, " ")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[，٬،]/g, ",")
    .replace(/[．٫]/g, ".")
    .replace(/[‘’ʼ]/g, "'");
}

/** What people write beside an amount, besides a currency's sign and its three-letter code. */
const SHORT_NAMES =
  /^(kr|zł|kč|ft|lei|tl|s?fr|rs?|rp|rm|euros?|dollars?|лв|руб|грн|元|块|円|원|ر\.س|د\.إ|ج\.م|ريال|درهم|دينار|جنيه)\.?$/iu;
const SIGN = /^(?:[A-Z]{0,2}\$|\p{Sc})$/u;

/** Takes a currency off either end: "$50", "50 kr", "CHF 50". Anything else is left as it is. */
function withoutCurrency(text: string): string {
  // A full stop after a sign begins a fraction ("$.50"), and after a name belongs to the name ("Rs.50").
  const [, before = "", rest = ""] = /^(\p{L}*\p{Sc}|\p{L}[\p{L}.]*) *(.*)$/u.exec(text) ?? [];
  if (isCurrency(before)) return rest;
  const [, start = "", after = ""] = /^(.*?) *([\p{L}\p{Sc}][\p{L}\p{Sc}.]*)$/u.exec(text) ?? [];
  return isCurrency(after) ? start : text;
}

function isCurrency(word: string): boolean {
  if (SIGN.test(word) || SHORT_NAMES.test(word)) return true;
  return word.length === 3 && Intl.supportedValuesOf("currency").includes(word.toUpperCase());
}
