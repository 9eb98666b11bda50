import fc from "fast-check";
import { expect, test } from "vitest";
import { rangeOf, readAmount } from "./amounts.ts";
import { attempt, Refusal } from "./refusal.ts";

const read = (typed) => readAmount(typed, rangeOf("Money"), 1_000_000);

const accepted = [
  [50, ["50", " 50 ", "\t50\r\n", "\ufeff50", "050", "+50", "50.00", "50,00"]],
  [50, ["50.0", "50,0", "50.0000", "50,-", "50.–", "50 kr", "50kr", "kr. 50", "50,00 zł", "Rs.50", "R50"]],
  [50, ["CHF 50.-", "50 EUR", "usd 50", "50 Euro", "50元", "50 руб.", "٥٠ ر.س", "50 US$"]],
  [50, ["$50", "$ 50", "50€", "50 €", "50\u00a0€", "£50.00", "50,00 €", "₹50", "￥５０", "R$ 50", "US$50"]],
  [50, ["５０", "٥٠", "۵۰", "५०", "๕๐", "𝟓𝟎", "𝟱𝟬", "\u200f٥٠\u200f", "٥٠٫٠٠", "５０．００"]],
  [
    1000,
    ["1,000", "1.000", "1 000", "1\u202f000", "1'000", "1’000", "1‘000", "１，０００", "١٬٠٠٠", "١،٠٠٠"],
  ],
  [1000, ["1,000.00", "1.000,00", "1 000,00", "1'000.00", "$1,000.00"]],
  [1, ["1", "1.00", "1,00", "١٫٠٠٠"]],
  [1500, ["1.500"]],
  [100_000, ["1,00,000", "100,000"]],
  [1_000_000, ["1000000", "1,000,000", "1.000.000,00", "10,00,000"]],
].flatMap(([amount, texts]) => texts.map((typed) => [typed, amount]));

test.each(accepted)("%j is read as %i", (typed, amount) => {
  expect(read(typed)).toBe(amount);
});

const refused = Object.entries({
  "No number was given": ["", "   ", "$", "\u200b"],
  "is too little": ["0", "0.00", "$0", "٠"],
  "is too much": ["1000001", "1,000,001", "9".repeat(30)],
  "is too long": ["1".repeat(1_000_000)],
  "is negative": ["-1", "−5", "－５", "—5", "- 5", "-$5", "$-5", "-0.5"],
  "has a fraction": ["1.5", "1,5", ".5", "0.500", "50.01", "$.5", "1,000.50", "1,0000", "١٫٥٠٠", "1٫005"],
  "has a stray separator": ["50.", "5 0", "1,,000", "1,000,", "1,000.000,000", "1.000.00", "10,0,000"],
  "is not a plain number": [
    "1e3",
    "12abc",
    "0x10",
    "5k",
    "5k$",
    "50 km",
    "abc12",
    "kr 50 kr",
    "ten",
    "NaN",
    "½",
    "5²",
    "1/2",
    "50%",
    "$5€",
    ".",
  ],
}).flatMap(([cause, texts]) => texts.map((typed) => ({ typed, cause })));

test.each(refused)("$typed: $cause", ({ typed, cause }) => {
  const refusal = attempt(() => read(typed));
  expect(refusal.code).toBe("bad-amount");
  expect(refusal.message).toContain(`${cause}. Money must be a whole number from 1 to 1,000,000.`);
});

test("a range of one amount is named as that amount", () => {
  expect(() => readAmount("2", rangeOf("The bet"), 1)).toThrow("2 is too much. The bet must be 1.");
});

test.each(["en-US", "en-IN", "de-DE", "de-CH", "fr-FR", "ar-EG", "fa-IR", "bn-BD", "my-MM"])(
  "any amount is read back as %s writes it",
  (locale) => {
    const plain = new Intl.NumberFormat(locale);
    const priced = new Intl.NumberFormat(locale, { style: "currency", currency: "GBP" });
    const readsBack = fc.property(fc.integer({ min: 1, max: 1_000_000 }), (amount) => {
      expect(read(plain.format(amount))).toBe(amount);
      expect(read(priced.format(amount).replace(/UK|GB/, ""))).toBe(amount);
    });
    fc.assert(readsBack, { seed: 6 });
  },
);

test("no digit is lost or added, but for a fraction of nothing", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."0001259,.' $-e"), maxLength: 9 });
  const keepsDigits = fc.property(texts, (typed) => {
    const amount = attempt(() => read(typed));
    if (amount instanceof Refusal) return;
    expect(amount).toBe(Number(typed.replace(/([.,]00?|\.0{4,})[ $]*$/, "").replace(/\D/g, "")));
  });
  fc.assert(keepsDigits, { seed: 6, numRuns: 3000 });
});
