/** From a table's file to its text. Excel saves a CSV in the code page of its language, and does not say which. */

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { analyse, type Match } from "chardet";
import { sixFaces } from "../experiments/six-faces.ts";
import { MOST_CHARACTERS } from "./box.ts";
import { rowsOf } from "./cells.ts";

/** A short list of names fits many encodings about as well, so only the usual ones are considered. */
const USUAL = /^(?:UTF-8|GB18030|ISO-8859-1|windows-\d+)$/;
/** chardet is this sure of UTF-8 only where the bytes are valid. */
const VALID_UTF8 = 80;

/** `language` is the reader's, which settles a close call. */
export function textOf(bytes: Uint8Array, language: string): string {
  const plain = legacyHookDecode(bytes);
  if (!plain.includes("\ufffd") || plain.length > MOST_CHARACTERS) return plain;
  const weight = ({ name, lang, confidence }: Match): number =>
    confidence + (name === "UTF-8" && confidence >= VALID_UTF8 ? 200 : lang === language ? 10 : 0);
  const [best] = analyse(bytes)
    .filter(({ name }) => USUAL.test(name))
    .sort((a, b) => weight(b) - weight(a));
  const text = legacyHookDecode(bytes, best?.name ?? "windows-1252");
  // A bar is the one separator that GB18030 can take for half a character, which would move results.
  return plain.includes("|") && shapeOf(text) !== shapeOf(plain)
    ? legacyHookDecode(bytes, "windows-1252")
    : text;
}

function shapeOf(text: string): string {
  return rowsOf(text, sixFaces)
    .map(({ length }) => length)
    .join();
}
