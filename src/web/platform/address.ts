/** What an address says after its "#". */

/** What a game's link fixes, as it is written there. */
export type LinkTerms = Partial<Record<(typeof LINK_TERMS)[number], string>>;

const LINK_TERMS = ["seed", "dice", "rolls"] as const;

export interface Address extends LinkTerms {
  /** What follows "#/", such as "table/ID". */
  path: string;
}

/** Reads an address as it arrives: perhaps percent-encoded by a chat app, with punctuation or tracking after it. */
export function readAddress(hash: string): Address {
  const [, written = "", query] = /^\/?([^?]*)(?:\?(.*))?$/s.exec(unwrapped(hash.replace(/^#/, ""))) ?? [];
  const path = /^[\w~-]+(?:\/[\w~-]+)*/.exec(written)?.[0] ?? written;
  const given = new URLSearchParams(query);
  // Any text is a seed, so nothing can be cut from one.
  const seed = given.get("seed") || undefined;
  const number = (name: string): string | undefined =>
    given.get(name)?.replace(/^(\d+)\W+$/, "$1") || undefined;
  return { path, seed, dice: number("dice"), rolls: number("rolls") };
}

export function writeAddress(path: string, terms: LinkTerms = {}): string {
  const query = new URLSearchParams();
  for (const name of LINK_TERMS) if (terms[name] !== undefined) query.set(name, terms[name]);
  return String(query) ? `#/${path}?${query}` : `#/${path}`;
}

/** An encoded slash in the path shows that the link was encoded, up to three times. */
function unwrapped(text: string): string {
  const decoded = (part: string): string =>
    part.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  let plain = text;
  for (let layer = 0; layer < 3 && /^[^?]*%(?:25){0,2}2f/i.test(plain); layer++) {
    // A query that was spared holds its own escapes.
    plain = plain.replace(/^[^?]*/, decoded);
  }
  return plain;
}
