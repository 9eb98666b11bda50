/** Speaks from a catalogue. The build copies this into each language's file, so it imports types alone. */
import type { Part, Speech } from "./speech.ts";

export interface Catalogue {
  code: string;
  /** For the page's `lang`: the code, and the script where a language has two. */
  tag: string;
  direction: "ltr" | "rtl";
  gap: string;
  /** By number. One that is missing or faulty is null. */
  messages: (Part[] | null)[];
  /** The number of each message that is asked for by an id. */
  numbers: Record<string, number>;
}

type Values = Record<string, unknown>;

/** Of the locale that was `asked` for, only the region counts: a reader of zh-TW is not given two scripts. */
export function speechOf(catalogue: Catalogue, asked: string): Speech {
  const { code, tag, direction, gap, messages, numbers } = catalogue;
  const locale = new Intl.Locale(tag, { region: new Intl.Locale(asked).region }).toString();
  const plurals = new Intl.PluralRules(locale);

  const plain = (value: unknown): string =>
    typeof value === "number" ? value.toLocaleString(locale) : String(value);
  const list = (items: readonly unknown[], lastJoint: "and" | "or"): string =>
    new Intl.ListFormat(locale, { type: lastJoint === "or" ? "disjunction" : "conjunction" }).format(
      items.map(plain),
    );
  // What `defaultName` and `computerNameOf` store.
  const name = (stored: string): string => {
    if (stored === "Bolt") return say(numbers["characters.robot"]) ?? stored;
    const seat = /^Player (\d)$/.exec(stored)?.[1];
    return (seat && say(numbers["table.defaultName"], { seat: Number(seat) })) ?? stored;
  };
  const verbatim = (text: string): string => {
    // A server writes for English, with a mark after a name that runs from the right.
    const shown = name(text.replace(/\u200e$/, ""));
    const needsIsolating = direction === "rtl" || text.endsWith("\u200e");
    return needsIsolating && !shown.startsWith("\u2068") ? `\u2068${shown}\u2069` : shown;
  };

  function write(part: Part, values: Values): string {
    // The digits in a message are the region's too, but not those of a term such as "UTF-8".
    if (typeof part === "string")
      return part.replace(/(?<![\w-])\d+/g, (digits) =>
        digits.replace(/./g, (digit) => plain(Number(digit))),
      );
    const [parameter, kind, cases] = part;
    const value = values[parameter];
    if (cases) {
      const form = kind === "plural" ? cases[plurals.select(Number(value))] : undefined;
      const chosen = Object.hasOwn(cases, `${value}`) ? cases[`${value}`] : (form ?? cases.other);
      return (chosen ?? []).map((inner) => write(inner, values)).join("");
    }
    if (Array.isArray(value)) return list(value, "or");
    return kind === "verbatim" ? verbatim(plain(value)) : plain(value);
  }

  function say(number = -1, values: object = {}): string | undefined {
    const parts = messages[number];
    // A server of another version may send a reason with other values.
    if (!parts || lacksValue(parts, values)) return undefined;
    return parts.map((part) => write(part, values as Values)).join("");
  }

  return {
    code,
    locale,
    translation: {
      tag,
      direction,
      gap,
      say,
      list,
      name,
      explain: ({ id, values }) => say(numbers[id], values),
    },
  };
}

function lacksValue(parts: Part[], values: object): boolean {
  return parts.some(
    (part) =>
      typeof part !== "string" &&
      (!(part[0] in values) || Object.values(part[2] ?? {}).some((inner) => lacksValue(inner, values))),
  );
}
