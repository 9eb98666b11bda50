/** Writes a message in the language that is spoken. scripts/messages.mjs compiles the catalogues into calls of these. */
import { grouped, listed } from "./formats.ts";
import { type Part, spoken } from "./language.ts";

/** One sentence of a refusal. It travels as `id` and `values`, so that each reader can have their own `text`. */
export interface Reason {
  id: string;
  values?: object;
  text: string;
}

type Values = Record<string, unknown>;

/** A message carries its English, and finds any other language by its id. */
export function message(id: string, english: Part[]): (values?: object) => string {
  return (values = {}) => translated(id, values) ?? write(english, values as Values, "en");
}

export function reason(id: string, english: Part[]): (values?: object) => Reason {
  return (values) => ({ id, values, text: write(english, values as Values, "en") });
}

export function textOf(given: Reason | string): string {
  return typeof given === "string" ? given : (translated(given.id, given.values) ?? given.text);
}

/** "Player 1" and the robot's name are stored in English, and shown in the reader's language. */
export function translatedName(stored: string): string {
  if (stored === "Bolt") return translated("characters.robot") ?? stored;
  const seat = /^Player (\d)$/.exec(stored)?.[1];
  return (seat && translated("table.defaultName", { seat: Number(seat) })) ?? stored;
}

function translated(id: string, values: object = {}): string | undefined {
  const parts = spoken.messages.get(id);
  // A server of another version may send a reason with other values.
  return parts && !lacksValue(parts, values) ? write(parts, values as Values, spoken.code) : undefined;
}

function write(parts: Part[], values: Values, language: string): string {
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") {
      text += language === "en" ? part : withOwnDigits(part);
      continue;
    }
    const [parameter, kind, cases] = part;
    const value = values[parameter];
    if (cases) {
      const form =
        kind === "select" || Object.hasOwn(cases, `${value}`)
          ? `${value}`
          : pluralOf(Number(value), language);
      text += write((Object.hasOwn(cases, form) ? cases[form] : cases.other) ?? [], values, language);
    } else if (Array.isArray(value)) text += listed(value, "or");
    else if (typeof value === "number") text += grouped(value);
    else text += kind === "verbatim" ? verbatim(String(value)) : String(value);
  }
  return text;
}

const pluralRules: Record<string, Intl.PluralRules> = {};

function pluralOf(count: number, language: string): string {
  pluralRules[language] ??= new Intl.PluralRules(language);
  return pluralRules[language].select(count);
}

/** The digits in a message are the region's too, but not those of a term such as "UTF-8". */
function withOwnDigits(text: string): string {
  return text.replace(/(?<![\w-])\d+/g, (digits) => digits.replace(/./g, (digit) => grouped(Number(digit))));
}

/** Somebody's own text, such as a name, keeps its direction in a language that runs from the right. */
function verbatim(text: string): string {
  const shown = translatedName(text);
  return spoken.direction === "rtl" && !shown.startsWith("\u2068") ? `\u2068${shown}\u2069` : shown;
}

function lacksValue(parts: Part[], values: object): boolean {
  return parts.some(
    (part) =>
      typeof part !== "string" &&
      (!(part[0] in values) || Object.values(part[2] ?? {}).some((inner) => lacksValue(inner, values))),
  );
}
