import { isRefusal, partsOf, readCatalogue } from "./catalogue.mjs";
import { faultsOfMessage } from "./catalogue-faults.mjs";

const DEFAULT_NAMES = ["table.defaultName", "characters.robot"];

/** A language as src/messages/translation.ts takes it. A message with a fault is left to English. */
export function packed(code, catalogue = readCatalogue(code)) {
  const english = [...readCatalogue("en")];
  const { script } = new Intl.Locale(code).maximize();
  // A refusal comes by its id from a server or a worker, and a default name from a save.
  const idOf = (id) => (isRefusal(id) ? id.split(".")[1] : DEFAULT_NAMES.includes(id) && id);
  return {
    code,
    tag: script.startsWith("Han") ? new Intl.Locale(code, { script }).toString() : code,
    direction: ["Adlm", "Arab", "Hebr", "Nkoo", "Syrc", "Thaa"].includes(script) ? "rtl" : "ltr",
    gap: ["Hans", "Hant", "Jpan"].includes(script) ? "" : " ",
    messages: english.map(([id, model]) =>
      faultsOfMessage(code, catalogue.get(id), model).length > 0 ? null : partsOf(catalogue.get(id), code),
    ),
    numbers: Object.fromEntries(english.map(([id], number) => [idOf(id), number]).filter(([id]) => id)),
  };
}
