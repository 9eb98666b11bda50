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

const DIGIT = /\p{Nd}/u;

/** Turns the digits of any script into 0 to 9. */
export function asciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    // Unicode lays out every script's digits in runs of ten, from zero.
    const code = digit.codePointAt(0) as number;
    let first = code;
    while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
    return String((code - first) % 10);
  });
}
