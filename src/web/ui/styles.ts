/** Fetches styles that were imported with "?inline", and adds them to the page once. */
export function lazyStyles(load: () => Promise<{ default: string }>): () => Promise<void> {
  const sheet = new CSSStyleSheet();
  return async () => {
    const css = (await load()).default;
    if (document.adoptedStyleSheets.includes(sheet)) return;
    sheet.replaceSync(css);
    document.adoptedStyleSheets.push(sheet);
  };
}
