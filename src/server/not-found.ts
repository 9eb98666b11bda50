/** The answer to a path that names no file. The app's routes are after the `#`, which a chat app can mangle. */
import { createHash } from "node:crypto";
import type { Context } from "hono";

/** The signs that hold a link together, percent-encoded once or more: # & / = ? */
const ENCODED_SIGN = /%(?:25)*(23|26|2f|3d|3f)/gi;
/** A route after its `#`, or an invitation without one. What follows it is the sentence's punctuation. */
const ROUTE = /(?:#\/*|^\/+(?=(?:table|class)\/[\w-]))([\w/-]*)[^?]*(?:\?(.*))?/;

/** Redirects a mangled link to the route that it meant, and shows a 404 page for anything else. */
export function notFound(context: Context): Response {
  const url = new URL(context.req.url);
  const route = meantRoute(url);
  context.header("Cache-Control", "no-store");
  return route ? context.redirect(wayHome(url) + route) : context.html(notFoundPage(wayHome(url)), 404);
}

/** A link to the home page. It is relative, as a proxy may have stripped a sub-path. */
function wayHome({ pathname }: URL): string {
  return "../".repeat(pathname.split("/").length - 2) || "./";
}

/** The route that the link had before a chat app mangled it, such as "#/table/ID". */
function meantRoute({ pathname, search }: URL): string | undefined {
  const path = pathname.replace(ENCODED_SIGN, (_, code: string) => decodeURIComponent(`%${code}`));
  const [, route, query = search.slice(1)] = ROUTE.exec(path) ?? [];
  return route === undefined ? undefined : `#/${route}${query && `?${query}`}`;
}

/** The style is inline, as the app's own files may be what is missing. Its colours are the felt table's. */
const STYLE = `
html { color-scheme: only dark; background: #14583f; color: #fff7e6; font-family: ui-rounded, system-ui, sans-serif }
body { display: grid; place-items: center; min-height: 100vh; margin: 0; text-align: center;
  background: radial-gradient(120% 95% at 50% 32%, #1b6b4d, #14583f 50%, #0a3424) }
main { max-width: 26rem; padding: 16px }
svg { width: min(100%, 20rem, 50vh) }
h1 { margin: 0.4em 0 0; font-size: min(2rem, 12vw) }
p { margin: 0.6em 0 1.2em; color: #d5e6d6; line-height: 1.4 }
a { display: inline-block; padding: 0.8em 1.2em; border: 2px solid transparent; border-radius: 0.9rem;
  background: #ffd04b; box-shadow: 0 0.3rem 0 #b9860e; color: #1b2b22; font-weight: 600; text-decoration: none }
a:focus-visible { outline: 2px solid #fff7e6; outline-offset: 0.4rem }
`;

/** By this, the content security policy allows the style. */
export const NOT_FOUND_STYLE_HASH = `'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`;

const FOUR =
  '<path d="M23 22h0m32 0h0m0 32h0m-32 0h0" stroke="#241a2e" stroke-width="14" stroke-linecap="round"/>';

/** The page for an unknown path: three dice that show 4, nothing and 4, and a link to `home`. */
function notFoundPage(home: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Not found · Sixfold</title>
<link rel="icon" href="${home}icon.svg">
<style>${STYLE}</style>
<main>
<svg viewBox="0 0 310 120" aria-hidden="true">
${die("translate(6 28) rotate(-12)", "#ff8c4b", "#b4501f", FOUR)}
${die("translate(121 6) rotate(7)", "#fff7e6", "#c4b592", "")}
${die("translate(220 30) rotate(-5)", "#74c6ff", "#2f74c0", FOUR)}
</svg>
<h1>No such page</h1>
<p>This address leads to no game. If it was an invitation, ask for the link again.</p>
<a href="${home}">Back to the games</a>
</main>
</html>
`;
}

function die(place: string, colour: string, shade: string, pips: string): string {
  const side = (y: number, fill: string): string =>
    `<rect y="${y}" width="78" height="76" rx="18" fill="${fill}"/>`;
  return `<g transform="${place}">${side(9, shade)}${side(0, colour)}${pips}</g>`;
}
