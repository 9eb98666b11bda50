import { decimal } from "./formats.ts";
import { spoken } from "./speech.ts";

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
