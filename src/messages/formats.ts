/** How numbers and lists are written: on a page as the reader's locale does, and elsewhere as in English. */
import { spoken } from "./speech.ts";

/** 1000000 as "1,000,000". */
export function grouped(number: number): string {
  // Loading Intl would hold up a table's first frame, and add a sixth to the terminal's start.
  if (spoken.code === "en" && Number.isInteger(number)) {
    if (number >= 0 && number < 1000) return `${number}`;
    if (spoken.locale === "en") return `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");
  }
  // Beyond this, a refusal would quote hundreds of digits. Adding 0 takes the sign off -0.
  return number < 1e21 ? (number + 0).toLocaleString(spoken.locale) : String(number);
}

/** A gain or a loss: "+1,200", "−5", "0". */
export function signed(amount: number): string {
  return amount.toLocaleString(spoken.locale, { signDisplay: "exceptZero" }).replace("-", "−");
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
  if (spoken.translation) return spoken.translation.list(items, lastJoint);
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${lastJoint} ${items.at(-1)}`;
}

/** Sentences, one after another. */
export function joined(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(spoken.translation?.gap ?? " ");
}
