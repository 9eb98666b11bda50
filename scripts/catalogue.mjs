/** Reads the catalogues in src/messages. */
import * as fs from "node:fs";
import { join } from "node:path";
import { parse } from "@messageformat/parser";
import { ROOT } from "./run.mjs";

export const FOLDER = join(ROOT, "src/messages");
export const CODES = Object.keys(readJson("languages.json"));
/** Parameters that hold what somebody typed. They keep their own direction. */
const VERBATIM = ["name", "a", "b", "quitter", "given", "seed", "file", "field", "command"];
const KINDS = { argument: "text", function: "number", plural: "plural", select: "select" };

function readJson(name) {
  try {
    return JSON.parse(fs.readFileSync(join(FOLDER, name), "utf8").replace(/^\ufeff/, ""));
  } catch (cause) {
    throw new Error(`src/messages/${name} cannot be read: ${cause.message}`);
  }
}

/** A language's messages by their ids, such as "menu.theme". */
export function readCatalogue(code) {
  const groups = Object.entries(fs.existsSync(join(FOLDER, `${code}.json`)) ? readJson(`${code}.json`) : {});
  return new Map(
    groups.flatMap(([group, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${group}.${key}`, message]),
    ),
  );
}

export function isRefusal(id) {
  return id.includes("refusals.");
}

/** An ICU message as the `Part`s of src/messages/speech.ts. */
export function partsOf(message, code) {
  const cardinal = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
  const partOf = (count) => (token) => {
    const { type, arg, key, param, pluralOffset, cases } = token;
    if (type === "content") return token.value;
    if (type === "octothorpe") return [count, "number"];
    if (!KINDS[type] || (type === "function" && (key !== "number" || param)) || pluralOffset) {
      throw new Error(`{${arg}} may be plain, or a number, plural or select, and nothing else`);
    }
    if (!cases) return [arg, type === "argument" && VERBATIM.includes(arg) ? "verbatim" : KINDS[type]];
    if (!cases.some(({ key }) => key === "other")) throw new Error(`{${arg}} has no case "other"`);
    const inner = partOf(type === "plural" ? arg : count);
    const entries = cases.map(({ key, tokens }) => [key.replace("=", ""), tokens.map(inner)]);
    return [arg, type, Object.fromEntries(entries)];
  };
  return parse(message, { cardinal }).map(partOf());
}

/** Every use of a parameter, however deep. */
export function usesIn(parts) {
  return parts.filter(Array.isArray).flatMap((use) => [use, ...Object.values(use[2] ?? {}).flatMap(usesIn)]);
}
