/** From a file's bytes to saves. parse-save.ts checks their shape. Whether a save keeps the rules and its seed is for `replay` to check. */
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { attempt, Refusal } from "../core/refusal.ts";
import { checkSeed } from "../core/seeded.ts";
import * as why from "../i18n/compiled/save-refusals.ts";
import { badSave, checkVersion, fieldOf, historySchema, parse, parseSave } from "./parse-save.ts";
import { SAVE_FORMAT, type Save } from "./save.ts";
import { type Belongings, HISTORY_FORMAT, HISTORY_VERSION, type Note } from "./write-save.ts";

/** The longest match that the command plays by itself saves to about 91 MB. */
export const MAX_FILE_BYTES = 128_000_000;

/** Refuses a file by its size, so that it need not be read. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new Refusal("too-large", why.fileTooLarge({ megabytes: MAX_FILE_BYTES / 1e6 }));
}

/** An export of all games. Version 1 has no notes, and versions 1 and 2 have no daily results or board. */
interface History extends Belongings {
  saves: Save[];
  notes?: Note[];
}

/** Reads one save, or the list in an export of all games. */
export function readSaves(bytes: Uint8Array): Save | Save[] {
  const file = readSaveOrHistory(bytes);
  return "saves" in file ? file.saves : file;
}

export function readSaveOrHistory(bytes: Uint8Array): Save | History {
  checkFileSize(bytes.length);
  const data = parseJson(decodeText(bytes).trim());
  if (fieldOf(data, "format") !== HISTORY_FORMAT) return parseSaveOfFile(data);
  checkVersion(data, HISTORY_VERSION);
  const history = parse(historySchema, data);
  const notes = "notes" in history ? history.notes : undefined;
  if (notes && notes.length !== history.saves.length) throw badSave(why.notesMiscounted());
  return { ...history, saves: eachSave(history.saves, parseSaveOfFile) };
}

/** Only a file is held to the seed's limit: a game that is already in a browser opens whatever its seed. */
function parseSaveOfFile(data: unknown): Save {
  const save = parseSave(data);
  if (save.setup.seed !== undefined) checkSeed(save.setup.seed);
  return save;
}

/** Maps the saves of an export. A refusal says which of them is at fault. */
export function eachSave<T, U>(saves: readonly T[], action: (save: T) => U): U[] {
  return saves.map((save, index) => {
    const result = attempt(() => action(save));
    if (!(result instanceof Refusal)) return result;
    throw new Refusal(result.code, why.inSave({ save: index + 1, saves: saves.length }), ...result.reasons);
  });
}

/** UTF-8, or what a byte order mark says. Any other bytes are refused, as a name would be misread. */
export function decodeText(bytes: Uint8Array): string {
  try {
    // As a stream, a file that is cut off inside a character is not mistaken for another encoding.
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Advice on encodings would mislead somebody who picked a picture.
    throw badSave(resemblesSave(legacyHookDecode(bytes)) ? why.badEncoding() : why.notASave());
  }
}

function parseJson(text: string): unknown {
  if (text === "") throw badSave(why.emptyFile());
  if (!resemblesSave(text)) throw badSave(why.notASave());
  if (!text.startsWith("{")) throw badSave(why.textBeforeSave());
  try {
    return JSON.parse(text);
  } catch (error) {
    if (isCutOff(text)) throw badSave(why.endMissing());
    // The parser's own message would repeat part of the file, unquoted.
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw badSave(why.badJson({ line: position ? text.slice(0, Number(position)).split("\n").length : 0 }));
  }
}

function resemblesSave(text: string): boolean {
  const opening = text.slice(0, 100).replace(/\s/g, "");
  if (`{"format":"${SAVE_FORMAT}`.startsWith(opening)) return true;
  return /"format"\s*:\s*"sixfold|"(?:startedAt|moves)"\s*:/.test(text);
}

/** Whether a text ends while a bracket is still open. */
function isCutOff(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    // A string that runs over a line has lost a quote, and the brackets after it mean nothing.
    if (inString && character === "\n") return false;
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
  }
  return depth > 0;
}
