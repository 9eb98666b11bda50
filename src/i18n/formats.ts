/** How numbers, lists and dates are written: on a page as the reader's locale does, and elsewhere as in English. */
import { spoken } from "./language.ts";

type Formats = { number: Intl.NumberFormat } & Record<"and" | "or", Intl.ListFormat>;
const formats: Record<string, Formats> = {};

/** They are kept, as making one takes far longer than using it. */
function formatsOf(locale: string): Formats {
  // British English sets no comma before the last of a list.
  const lists = locale.startsWith("en") ? "en-GB" : locale;
  formats[locale] ??= {
    number: new Intl.NumberFormat(locale),
    and: new Intl.ListFormat(lists, { type: "conjunction" }),
    or: new Intl.ListFormat(lists, { type: "disjunction" }),
  };
  return formats[locale];
}

/** 1000000 as "1,000,000". */
export function grouped(number: number): string {
  // Beyond this, a refusal would quote hundreds of digits. Adding 0 takes the sign off -0.
  return number < 1e21 ? formatsOf(spoken.locale).number.format(number + 0) : String(number);
}

/** A gain or a loss: "+1,200", "−5", "0". */
export function signed(amount: number, places = 0): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return amount.toLocaleString(spoken.locale, { ...digits, signDisplay: "exceptZero" }).replace("-", "−");
}

/** 14.7, to a fixed number of places. */
export function decimal(number: number, places: number, style?: "percent"): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return number.toLocaleString(spoken.locale, { ...digits, style });
}

/** "1 roll", "8 rolls": for the terminal and the server's log, which are English alone. */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${grouped(number)} ${number === 1 ? one : many}`;
}

/** "1, 3 or 5". */
export function listed(items: readonly (string | number)[], lastJoint: "and" | "or"): string {
  return formatsOf(spoken.locale)[lastJoint].format(
    items.map((item) => (typeof item === "number" ? grouped(item) : item)),
  );
}

/** Sentences, one after another. */
export function joined(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(spoken.gap);
}

/** A chance in percent. It is never 0% or 100% while `against`, the other outcome's chance, is open too. */
export function percent(chance: number, against = 1 - chance, decimals = 0): string {
  const written = (hundredths: number, places = decimals): string =>
    decimal(hundredths / 100, places, "percent");
  if (chance <= 0) return written(0, 0);
  if (against <= 0) return written(100, 0);
  const step = 10 ** -decimals;
  if (chance * 100 < step) return `<${written(step)}`;
  if (against * 100 < step) return `>${written(100 - step)}`;
  // Rounding the smaller of the two keeps their sum at 100.
  const smaller = Number((Math.min(chance, against) * 100).toFixed(decimals));
  return written(chance < against ? smaller : 100 - smaller);
}

/** A chance or a share to one decimal, as charts give it. */
export function finePercent(chance: number): string {
  return percent(chance, 1 - chance, 1);
}

/** A small amount to two figures, and a larger one whole: "0.042", "2.5", "1,200". */
export function roughly(amount: number): string {
  const digits = amount < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 };
  return amount.toLocaleString(spoken.locale, digits);
}

/** A mean to one decimal, or to none if it is whole: "1,200.5", "12". */
export function tenths(mean: number): string {
  return mean.toLocaleString(spoken.locale, { maximumFractionDigits: 1 });
}

/** A moment, in the reader's time zone. */
export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(spoken.locale, { dateStyle: "medium", timeStyle: "short" });
}

/** A moment's day by the reader's own calendar, as "2026-12-25". */
export function dayAt(moment: Date): string {
  const midnight = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(midnight).toISOString().slice(0, 10);
}

/** A day such as "2026-12-25". */
export function longDay(day: string): string {
  return new Date(day).toLocaleDateString(spoken.locale, { dateStyle: "long", timeZone: "UTC" });
}
