/** From a file's bytes to saves. Whether a save keeps the rules and its seed is for `replay` to check. */
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import { attempt, Refusal } from "../core/refusal.ts";
import { checkSeed } from "../core/seeded.ts";
import { quote } from "../core/text.ts";
import * as why from "../i18n/compiled/save-refusals.ts";
import type { Reason } from "../i18n/message.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { historySchema, saveSchema } from "./save-schema.ts";
import { type Belongings, HISTORY_FORMAT, HISTORY_VERSION, type Note } from "./write-save.ts";

/** The longest match that the command plays by itself saves to about 91 MB. */
export const MAX_FILE_BYTES = 128_000_000;

/** How every release spells its games, modes and moves. */
const WORD = /^[a-z][a-zA-Z\d-]*$/;

/** Refuses a file by its size, so that it need not be read. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new Refusal("too-large", why.fileTooLarge({ megabytes: MAX_FILE_BYTES / 1e6 }));
}

/** An export of all games. Its first version had no notes, and its second no belongings. */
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
  if (notes && notes.length !== history.saves.length) throw bad(why.notesMiscounted());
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

/** Checks a save's version and shape, and gives a copy with its keys in one fixed order. */
export function parseSave(data: unknown): Save {
  if (fieldOf(data, "format") !== SAVE_FORMAT) throw bad(why.notASave());
  checkVersion(data, SAVE_VERSION);
  const save = parse(saveSchema, data);
  if ("seed" in save.setup !== "round" in save.setup) throw bad(why.seedWithoutRound());
  return save;
}

/** UTF-8, or what a byte order mark says. Any other bytes are refused, as a name would be misread. */
export function decodeText(bytes: Uint8Array): string {
  try {
    // As a stream, a file that is cut off inside a character is not mistaken for another encoding.
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // Advice on encodings would mislead somebody who picked a picture.
    throw bad(resemblesSave(legacyHookDecode(bytes)) ? why.badEncoding() : why.notASave());
  }
}

function parseJson(text: string): unknown {
  if (text === "") throw bad(why.emptyFile());
  if (!resemblesSave(text)) throw bad(why.notASave());
  if (!text.startsWith("{")) throw bad(why.textBeforeSave());
  try {
    return JSON.parse(text);
  } catch (error) {
    if (isCutOff(text)) throw bad(why.endMissing());
    // The parser's own message would repeat part of the file, unquoted.
    const position = /position (\d+)/.exec(String(error))?.[1];
    throw bad(why.badJson({ line: position ? text.slice(0, Number(position)).split("\n").length : 0 }));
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

function checkVersion(data: unknown, known: number): void {
  const version = fieldOf(data, "version");
  if (Number.isInteger(version) && Number(version) >= 1 && Number(version) <= known) return;
  if (typeof version === "number" && version > known)
    throw new Refusal("newer-save", why.newerVersion({ version: String(version) }));
  throw bad(why.badVersion({ known }));
}

function parse<T>(schema: v.GenericSchema<T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw refusalOf(result.issues[0]);
}

/** A word that we do not know may be misspelt, or a later release's. Anything else is damage. */
function refusalOf({ type, expected, input, message, path }: v.BaseIssue<unknown>): Refusal {
  const keys = path?.map(({ key }) => key) ?? [];
  const key = keys.findLast((step) => typeof step === "string");
  // Zero outside the moves.
  const move = keys[0] === "moves" && keys.length > 1 ? Number(keys[1]) + 1 : 0;
  if (move && keys.length === 2) return bad(why.notAMove({ move }));

  const place = { field: quote(key), move };
  if (expected === "never")
    return new Refusal(
      "newer-save",
      keys[0] === "setup" ? why.unknownSetting(place) : why.unknownField(place),
    );
  if ((type === "variant" || type === "picklist") && typeof input === "string") {
    const word = { field: String(key), given: quote(input), move };
    return WORD.test(input) ? new Refusal("newer-save", why.unknownWord(word)) : bad(why.noSuchWord(word));
  }
  return bad(input === undefined ? why.fieldMissing(place) : why.badShape({ ...place, shape: message }));
}

function fieldOf(data: unknown, key: string): unknown {
  return (data as Record<string, unknown> | null | undefined)?.[key];
}

function bad(reason: Reason): Refusal {
  return new Refusal("bad-save", reason);
}
