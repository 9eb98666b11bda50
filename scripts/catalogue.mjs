/** Reads the catalogues in src/i18n. */
import * as fs from "node:fs";
import { join } from "node:path";
import { parse } from "@messageformat/parser";
import { ROOT } from "./run.mjs";

export const FOLDER = join(ROOT, "src/i18n");
export const CODES = Object.keys(readJson("languages.json"));
/** Parameters that hold what somebody typed. They keep their own direction. */
const VERBATIM = ["name", "a", "b", "quitter", "given", "seed", "file", "field", "command"];
const KINDS = { argument: "text", function: "number", plural: "plural", select: "select" };

function readJson(name) {
  try {
    return JSON.parse(fs.readFileSync(join(FOLDER, name), "utf8").replace(/^\ufeff/, ""));
  } catch (cause) {
    throw new Error(`src/i18n/${name} cannot be read: ${cause.message}`);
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

/** The id by which a message is found at run time. A refusal travels from the server by its key alone. */
export function shortId(id) {
  return isRefusal(id) ? id.split(".")[1] : id;
}

/** An ICU message as the `Part`s of src/i18n/language.ts. */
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

/** What is wrong with a catalogue, a line each. */
export function faultsOf(code, catalogue = readCatalogue(code), english = readCatalogue("en")) {
  return [
    ...[...english].flatMap(([id, model]) =>
      faultsOfMessage(code, catalogue.get(id), model).map((fault) => `${code} ${id}: ${fault}`),
    ),
    ...[...catalogue.keys()].filter((id) => !english.has(id)).map((id) => `${code} ${id}: not in English`),
  ];
}

/** A language as the page loads it. A message with a fault is left out, and so said in English. */
export function soundMessages(code, catalogue = readCatalogue(code)) {
  const sound = [...readCatalogue("en")].filter(
    ([id, model]) => faultsOfMessage(code, catalogue.get(id), model).length === 0,
  );
  return Object.fromEntries(sound.map(([id]) => [shortId(id), partsOf(catalogue.get(id), code)]));
}

function faultsOfMessage(code, message, model) {
  if (typeof message !== "string" || message.trim() === "") return ["missing"];
  let uses;
  try {
    uses = usesIn(partsOf(message, code));
  } catch (error) {
    return [`unparsable: ${error.message.split("\n")[0].replace(/:$/, "")}`];
  }
  const models = usesIn(partsOf(model, "en"));
  const faults = [
    ...models.filter(([name]) => !uses.some(([used]) => used === name)).map(([name]) => `lacks {${name}}`),
    ...uses.flatMap((use) => faultsOfUse(code, use, models)),
  ];
  return [...new Set(faults)];
}

function faultsOfUse(code, [name, kind, cases], allModels) {
  const models = allModels.filter(([used]) => used === name);
  if (models.length === 0) return [`{${name}} is not in English`];
  const sortOf = (of) => (of === "plural" ? "number" : of);
  if (!models.some(([, of]) => sortOf(of) === sortOf(kind))) {
    return [`{${name}} is used as ${kind}, but in English as ${models[0][1]}`];
  }
  if (!cases) return [];
  const own = Object.keys(cases);
  const english = models.flatMap(([, , of = {}]) => Object.keys(of));
  const needed = kind === "plural" ? formsOf(code, own) : english;
  const surplus = kind === "plural" ? [] : own.filter((key) => !english.includes(key));
  return [
    ...needed.filter((key) => !own.includes(key)).map((key) => `{${name}} lacks the ${kind} form "${key}"`),
    ...surplus.map((key) => `{${name}} has a form "${key}" that English lacks`),
  ];
}

/** The plural forms of whole numbers below a million, but for those that have a case of their own. */
function formsOf(code, cases) {
  // English has counts that are never one, and says so by leaving the form out.
  if (code === "en") return [];
  const rules = new Intl.PluralRules(code);
  const counts = Array.from({ length: 112 }, (_, count) => count);
  return counts.filter((count) => !cases.includes(`${count}`)).map((count) => rules.select(count));
}
