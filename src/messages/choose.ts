/** The build copies this to the top of the page, so it imports nothing. */

/**
 * The first language on offer among the one `chosen` in the menu and those that the browser wants,
 * with the region that the browser names for it.
 */
export function chooseLanguage(
  codes: readonly string[],
  chosen: string,
  wanted: readonly string[],
): [code: string, locale: string] {
  // The longest code that fits sorts last, so "pt-BR" wins over "pt".
  const codeOf = (tag: string): string | undefined =>
    codes
      .filter((code) => `${tag}-`.startsWith(`${code}-`))
      .sort()
      .pop();
  const code = [chosen, ...wanted].map(codeOf).find(Boolean) ?? "en";
  // Some systems add to a tag, as in "en-US@posix", which Intl refuses.
  return [code, wanted.find((tag) => codeOf(tag) === code)?.match(/\w+(-\w\w+)*/)?.[0] ?? code];
}
