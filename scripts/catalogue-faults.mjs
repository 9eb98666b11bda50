/** Holds a translation against the English. */
import { partsOf, readCatalogue, usesIn } from "./catalogue.mjs";

/** What is wrong with a catalogue, a line each. */
export function faultsOf(code, catalogue = readCatalogue(code), english = readCatalogue("en")) {
  return [
    ...[...english].flatMap(([id, model]) =>
      faultsOfMessage(code, catalogue.get(id), model).map((fault) => `${code} ${id}: ${fault}`),
    ),
    ...[...catalogue.keys()].filter((id) => !english.has(id)).map((id) => `${code} ${id}: not in English`),
  ];
}

export function faultsOfMessage(code, message, model) {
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
