/** Lets a test that knows a control by its English name find it in any language. */
import { partsOf, readCatalogue, shortId, soundMessages, usesIn } from "../../scripts/catalogue.mjs";
import { languageOf, spoken } from "../../src/i18n/language.ts";
import { textOf } from "../../src/i18n/message.ts";

export type Wording = (english: string | RegExp) => string | RegExp;

/** Stands for any text that is set into a message. */
const ANY = "\ue000";

/** Values to try a message with: this number for each of its numbers, and each of its cases. */
function samplesOf(message: string, number: number): object[] {
  const uses = usesIn(partsOf(message, "en"));
  const values = Object.fromEntries(
    uses.map(([name, kind]) => [name, kind === "number" || kind === "plural" ? number : ANY]),
  );
  const choices = uses.filter(([, kind]) => kind === "select");
  return [
    values,
    ...choices.flatMap(([name, , cases]) => Object.keys(cases).map((key) => ({ ...values, [name]: key }))),
  ];
}

/** Gives, for an English name, a pattern of what each message that could be meant says in `locale`. */
export function wordingIn(locale: string): Wording {
  const [english, own] = ["en", locale].map((tag) => {
    const [code] = tag.split("-");
    const language = languageOf(code, tag, soundMessages(code));
    return (id: string, values: object) => {
      const before = { ...spoken };
      Object.assign(spoken, language);
      const text = textOf({ id: shortId(id), values, text: "" });
      Object.assign(spoken, before);
      return text;
    };
  });
  const messages = [...readCatalogue("en")];
  const known = new Map<string, string | RegExp>();

  const translate: Wording = (name) => {
    const numbers = [Number(/\d+/.exec(`${name}`)?.[0] ?? 1), 0, 2, 3, 11];
    const isMeant = (text: string) => (typeof name === "string" ? text === name : name.test(text));
    const texts = messages.flatMap(([id, message]) =>
      numbers
        .flatMap((number) => samplesOf(message, number))
        .filter((values) => isMeant(english(id, values)))
        .map((values) => own(id, values)),
    );
    if (texts.length === 0) return name;
    const patterns = [...new Set(texts)].map((text) =>
      text
        .replace(/[$()*+./?[\\\]^{|}]/g, "\\$&")
        .replace(/\u2068?\ue000\u2069?/g, ".*")
        .replace(/\s/g, "\\s")
        .replace(typeof name === "string" || /\d/.test(name.source) ? /$^/ : /\p{Nd}+/gu, ".+"),
    );
    const either = `(?:${patterns.join("|")})`;
    if (typeof name === "string") return new RegExp(`^${either}$`);
    return new RegExp(name.source.startsWith("^") ? `^${either}(?:$|\\s)` : either);
  };
  return (name) => known.get(`${name}`) ?? known.set(`${name}`, translate(name)).get(`${name}`);
}
