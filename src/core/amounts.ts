import { withoutCurrency } from "./currency.ts";
import { Refusal } from "./refusal.ts";
import { grouped, quote } from "./text.ts";

const LONGEST_TEXT = 64;
const DIGIT = /\p{Nd}/u;
/** Groups of three with one kind of separator; India groups the higher digits in twos. */
const GROUPED = /^[1-9](?:\d{0,2}([,.' ])(?:\d{3}\1)*|\d?([,.' ])(?:\d\d\2)+)\d{3}$/;

/** Checks that a number is whole and from 1 to `max`. `what` begins the refusal: "The bet". */
export function checkAmount(amount: number, what: string, max: number): number {
  if (typeof amount === "string") throw refuse(what, max, `${quote(amount)} is a text`);
  if (!Number.isInteger(amount)) throw refuse(what, max, `${quote(amount)} is not a whole number`);
  if (amount < 1) throw refuse(what, max, `${amount} is too little`);
  if (amount > max) throw refuse(what, max, `${grouped(amount)} is too much`);
  return amount;
}

/** Reads an amount as people write it: "$50", "50.00", "1 000", "٥٠". Nothing is rounded or cut. */
export function readAmount(typed: string, what: string, max: number): number {
  const refusal = (cause: string): Refusal => refuse(what, max, `${quote(typed.trim())} ${cause}`);
  if (typed.trim().length > LONGEST_TEXT) throw refusal("is too long");
  const text = withoutCurrency(plainDigits(typed).trim())
    .replace(/^\+/, "")
    .replace(/(?<=\d[.,])-$/, "00");
  if (text === "") throw refuse(what, max, "No number was given");
  if (/^- ?\p{Sc}?\d/u.test(text)) throw refusal("is negative");
  if (!/^[\d,.' ]+$/.test(text) || !/\d/.test(text)) throw refusal("is not a plain number");

  // A fraction of nothing goes, unless its mark also groups the digits before it. "1,0000" may mean 10000.
  const whole = text.replace(/^([^.]+)\.(?:00?|0{4,})$|^([^,]+),00?$/, "$1$2");
  if (!/^\d+$/.test(whole) && !GROUPED.test(whole)) {
    throw refusal(/^[^.]*\.\d+$|^[^,]*,\d+$/.test(text) ? "has a fraction" : "has a stray separator");
  }
  const amount = Number(whole.replace(/\D/g, ""));
  if (!Number.isSafeInteger(amount)) throw refusal("is too much");
  return checkAmount(amount, what, max);
}

/** Turns any script's digits, spaces, dashes and separators into ASCII, and drops invisible marks. */
export function plainDigits(text: string): string {
  return text
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\p{Cf}/gu, "")
    .replace(/\s/g, " ")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[，٬،]/g, ",")
    .replace(/[．٫]/g, ".")
    .replace(/[‘’ʼ]/g, "'");
}

/** Unicode lays out every script's digits in runs of ten, from zero. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

function refuse(what: string, max: number, cause: string): Refusal {
  const range = max === 1 ? "1" : `a whole number from 1 to ${grouped(max)}`;
  return new Refusal("bad-amount", `${cause}. ${what} must be ${range}.`);
}
