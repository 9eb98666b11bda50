/** A class's id: short enough to type from a projector, and too long to guess. docs/hosting.md has the arithmetic. */

import { asciiDigits } from "../../core/text.ts";

/** Crockford's 32 signs, which lack the letters that pass for others. */
const SIGNS = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH = 12;
const MEANT: Record<string, string> = { o: "0", i: "1", l: "1", u: "v" };

export function newCode(): string {
  // 256 is a multiple of 32, so every sign is as likely.
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return inGroups(Array.from(bytes, (byte) => SIGNS[byte % SIGNS.length]).join(""));
}

/** The code that somebody meant to type, whatever their keyboard, case, dashes and look-alike letters; or null. */
export function readCode(typed: string): string | null {
  const signs = asciiDigits(typed.normalize("NFKC"))
    .toLowerCase()
    .replace(/[^a-z\d]/g, "")
    .replace(/[oilu]/g, (letter) => MEANT[letter] as string);
  return signs.length === LENGTH ? inGroups(signs) : null;
}

function inGroups(signs: string): string {
  return signs.replace(/(.{4})(?=.)/g, "$1-");
}
