/** What compiled messages call. */
import { listed } from "./formats.ts";
import { type Reason, spoken } from "./speech.ts";

export type { Reason };

type Cases = Record<string, string> & { other: string };

/** A message has its English in the code, and finds any other language by its number. */
export function message<Values extends object>(
  number: number,
  english: string | ((values: Values) => string),
): (values?: Values) => string {
  return (values) =>
    spoken.translation?.say(number, values) ??
    (typeof english === "string" ? english : english(values as Values));
}

export function plural(count: number, cases: Cases): string {
  return cases[count] ?? select(count === 1 && "one", cases);
}

export function select(value: string | boolean, cases: Cases): string {
  return cases[`${value}`] ?? cases.other;
}

/** A refusal's `choices` travel as a list, as each language joins them in its own way. */
export function reason<Values extends object>(
  id: string,
  write: (values: Values) => string,
): (values?: Values) => Reason {
  return (values) => {
    const choices = values && "choices" in values && { choices: listed(values.choices as string[], "or") };
    return { id, values, text: write({ ...values, ...choices } as Values) };
  };
}

export function textOf(reason: Reason | string): string {
  return typeof reason === "string" ? reason : (spoken.translation?.explain(reason) ?? reason.text);
}
