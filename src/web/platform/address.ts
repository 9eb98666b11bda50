/** What an address says after its "#". */

import { asciiDigits } from "../../core/text.ts";

/** What a game's link fixes, as it is written there: its seed, and any terms that the game reads. */
export type LinkTerms = Partial<Record<string, string>>;

export interface Address extends LinkTerms {
  /** What follows "#/", such as "table/ID". */
  path: string;
}

/** Reads an address as it arrives: perhaps percent-encoded by a chat app, with punctuation or tracking after it. */
export function readAddress(hash: string): Address {
  const [, written = "", query] = /^\/?([^?]*)(?:\?(.*))?$/s.exec(unwrapped(hash.replace(/^#/, ""))) ?? [];
  // A browser percent-encodes the digits of other scripts, in which a class's code may be typed.
  const typed = asciiDigits((new URLSearchParams(`path=${written}`).get("path") ?? "").normalize("NFKC"));
  const path = /^[\w~-]+(?:\/[\w~-]+)*/.exec(typed)?.[0] ?? written;
  const terms: LinkTerms = {};
  for (const [name, value] of new URLSearchParams(query)) {
    // Any text is a seed, so nothing can be cut from one.
    if (value) terms[name] ??= name === "seed" ? value : asciiDigits(value).replace(/(\w)\W+$/, "$1");
  }
  return { ...terms, path };
}

export function writeAddress(path: string, { path: _, ...terms }: LinkTerms = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(terms)) if (value !== undefined) query.set(name, value);
  return String(query) ? `#/${path}?${query}` : `#/${path}`;
}

/** An encoded slash in the path shows that the link was encoded, up to three times. */
function unwrapped(text: string): string {
  const decoded = (part: string): string =>
    part.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  let plain = text;
  for (let layer = 0; layer < 3 && /^[^?]*%(?:25){0,2}2f/i.test(plain); layer++) {
    // Only the path is decoded: the query must not be decoded twice.
    plain = plain.replace(/^[^?]*/, decoded);
  }
  return plain;
}
