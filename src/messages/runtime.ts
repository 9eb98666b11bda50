/** What compiled messages call. The names and signatures are those that @messageformat/core writes. */
import { grouped, listed } from "./formats.ts";

/** One sentence of a refusal. It travels as `id` and `values`, so that each reader can have their own `text`. */
export interface Reason {
  id: string;
  values?: object;
  text: string;
}

type Cases = Record<string, string> & { other: string };

export function number(_language: string, value: number, offset: number): string {
  return grouped(value - offset);
}

export function en(count: number): string {
  return count === 1 ? "one" : "other";
}

export function plural(count: number, offset: number, formOf: typeof en, cases: Cases): string {
  return cases[count] ?? select(formOf(count - offset), cases);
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
  return typeof reason === "string" ? reason : reason.text;
}
