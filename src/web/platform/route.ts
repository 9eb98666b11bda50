import { type LinkTerms, readAddress, writeAddress } from "./address.ts";
import { Watched } from "./watched.ts";

export const route = new Watched(readAddress(location.hash));
addEventListener("hashchange", () => route.set(readAddress(location.hash)));

export function linkTo(path: string, seed?: string): string {
  return writeAddress(path, { seed });
}

/** Makes the address name these terms and no others, without adding a step to the browser's history. */
export function showTerms(terms: LinkTerms): void {
  const { path } = route.value;
  const hash = writeAddress(path, terms);
  if (hash === writeAddress(path, route.value)) return;
  history.replaceState(null, "", hash);
  route.set(readAddress(hash));
}
