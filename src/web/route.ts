import { Watched } from "./watched.ts";

interface Route {
  /** What follows "#/", such as "unique-six/race". */
  path: string;
  seed: string | undefined;
}

function readRoute(): Route {
  const [, path = "", query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/.exec(location.hash) ?? [];
  return { path, seed: new URLSearchParams(query).get("seed") || undefined };
}

export const route = new Watched(readRoute());
addEventListener("hashchange", () => route.set(readRoute()));

export function linkTo(path: string, seed?: string): string {
  return `#/${path}${seed === undefined ? "" : `?${new URLSearchParams({ seed })}`}`;
}

/** Makes the address name this seed, or none, without adding a step to the browser's history. */
export function showSeed(seed: string | undefined): void {
  if (seed === route.value.seed) return;
  history.replaceState(null, "", linkTo(route.value.path, seed));
  route.set(readRoute());
}
