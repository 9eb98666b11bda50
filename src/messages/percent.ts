/** A chance in percent. It is never 0% or 100% while `against`, the other outcome's chance, is open too. */
export function percent(chance: number, against = 1 - chance, decimals = 0): string {
  if (chance <= 0) return "0%";
  if (against <= 0) return "100%";
  const step = 10 ** -decimals;
  if (chance * 100 < step) return `<${step.toFixed(decimals)}%`;
  if (against * 100 < step) return `>${(100 - step).toFixed(decimals)}%`;
  // Rounding the smaller of the two keeps their sum at 100.
  const smaller = Number((Math.min(chance, against) * 100).toFixed(decimals));
  return `${(chance < against ? smaller : 100 - smaller).toFixed(decimals)}%`;
}

/** A chance or a share to one decimal, as charts give it. */
export function finePercent(chance: number): string {
  return percent(chance, 1 - chance, 1);
}

/** A mean to one decimal, or to none if it is whole: "1,200.5", "12". */
export function tenths(mean: number): string {
  return mean.toLocaleString("en", { maximumFractionDigits: 1 });
}
