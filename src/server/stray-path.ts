/** What to make of a path that names no file. The app's routes are after the `#`, which a link can lose. */

/** The signs that hold a link together, percent-encoded once or more: # & / = ? */
const ENCODED_SIGN = /%(?:25)*(23|26|2f|3d|3f)/gi;
/** A route after its `#`, or an invitation without one. What follows it is the sentence's punctuation. */
const ROUTE = /(?:#\/*|^\/+(?=(?:table|class)\/[\w-]))([\w/-]*)[^?]*(?:\?(.*))?/;

/** Relative, as a proxy may have stripped a sub-path. */
export function wayHome({ pathname }: URL): string {
  return "../".repeat(pathname.split("/").length - 2) || "./";
}

/** The route that the link had before a chat app mangled it, such as "#/table/ID". */
export function meantRoute({ pathname, search }: URL): string | undefined {
  const path = pathname.replace(ENCODED_SIGN, (_, code: string) => decodeURIComponent(`%${code}`));
  const [, route, query = search.slice(1)] = ROUTE.exec(path) ?? [];
  return route === undefined ? undefined : `#/${route}${query && `?${query}`}`;
}
