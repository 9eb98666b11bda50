/** What people write beside an amount, besides a currency's sign and its three-letter code. */
const SHORT_NAMES =
  /^(kr|zł|kč|ft|lei|tl|s?fr|rs?|rp|rm|euros?|dollars?|лв|руб|грн|元|块|円|원|ر\.س|د\.إ|ج\.م|ريال|درهم|دينار|جنيه)\.?$/iu;
const SIGN = /^(?:[A-Z]{0,2}\$|\p{Sc})$/u;

/** Takes a currency off either end: "$50", "50 kr", "CHF 50". Anything else is left as it is. */
export function withoutCurrency(text: string): string {
  // After a sign, a full stop begins a fraction. After a name, it shortens the name.
  const [, before = "", rest = ""] = /^(\p{L}*\p{Sc}|\p{L}[\p{L}.]*) *(.*)$/u.exec(text) ?? [];
  if (isCurrency(before)) return rest;
  const [, start = "", after = ""] = /^(.*?) *([\p{L}\p{Sc}][\p{L}\p{Sc}.]*)$/u.exec(text) ?? [];
  return isCurrency(after) ? start : text;
}

function isCurrency(word: string): boolean {
  if (SIGN.test(word) || SHORT_NAMES.test(word)) return true;
  return word.length === 3 && Intl.supportedValuesOf("currency").includes(word.toUpperCase());
}
