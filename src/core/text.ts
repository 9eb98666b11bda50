/** Characters that steer a terminal, break a line or override the direction of text. */
export const CONTROLS = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

const QUOTE_LENGTH = 40;

/** Somebody's input, made short and harmless enough to repeat in a message. */
export function quote(input: unknown): string {
  // String() throws on some objects, and makes [2] look like 2.
  if (Object(input) === input) return Array.isArray(input) ? "a list" : "an object";
  const text = String(input);
  // The cut may fall inside an emoji, whose first half then goes too.
  const short = text.length > QUOTE_LENGTH ? text.slice(0, QUOTE_LENGTH).replace(/\p{Cs}?$/u, "…") : text;
  return `"${short.replace(CONTROLS, "\ufffd")}"`;
}

/** 1000000 as "1,000,000", alike on every device. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 roll", "8 rolls". */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${grouped(number)} ${number === 1 ? one : many}`;
}

/** "1, 3 or 5". */
export function listed(items: readonly (string | number)[], lastJoint: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${lastJoint} ${items.at(-1)}`;
}
