import { expect, test } from "vitest";
import { inSentence, readName, readNames, shownName } from "./names.ts";

const FAMILY = "👨‍👩‍👧‍👦";
const flagOf = (region) =>
  String.fromCodePoint(0x1f3f4, ...[...region].map((letter) => 0xe0000 + letter.charCodeAt(0)), 0xe007f);

test.each([
  "A",
  "7",
  "Bob 🐺",
  "مريم",
  "علی\u200cرضا",
  "李明",
  "O'Brien-Smith",
  "<b>x</b>",
  "=1+1",
  "__proto__",
  "x".repeat(24),
  `${"x".repeat(23)}🐺`,
  "e\u0301".repeat(24),
  FAMILY.repeat(24),
  flagOf("gbwls").repeat(24),
])("%j is kept as typed, and trimmed", (name) => {
  expect(readName(name)).toBe(name);
  expect(readName(`\ufeff\u3000 ${name}\u00a0\r\n`)).toBe(name);
});

test.each(["", "  ", "\u200b", "\u200d", "\u3164", "\u2800", "\ufe0f", "\u0301", "\ufff9", "\u200b \u00ad"])(
  "%j looks empty",
  (name) => {
    expect(() => readName(name)).toThrow("The name looks empty. A name has 1 to 24 characters.");
  },
);

test.each([
  ["25 letters", "x".repeat(25)],
  ["25 emoji", FAMILY.repeat(25)],
  ["a tower of accents", `a${"\u0301".repeat(1000)}`],
  ["a pasted book", "word ".repeat(1_000_000)],
])("too long: %s", (_, name) => {
  expect(() => readName(name)).toThrow(/^.{1,43} is too long\. A name has 1 to 24 characters\.$/);
});

test("a message does not cut an emoji in half", () => {
  expect(() => readName(`x${"🐺".repeat(30)}`)).toThrow(`"x${"🐺".repeat(19)}…"`);
});

test.each(["1b", "9b", "0", "7", "9", "a", "7f", "2028", "202e", "2067", "d800"])(
  "U+%s is refused, and not repeated in the message",
  (hex) => {
    const name = `A${String.fromCharCode(Number.parseInt(hex, 16))}B`;
    expect(() => readName(name)).toThrow('"A\ufffdB" holds a control character');
  },
);

test.each([
  ["Sam", "Sam"],
  ["Sam", " sAM "],
  ["Sam", "S\u200bam"],
  ["Sam", "Ｓａｍ"],
  ["Sam", "S\u0430m"],
  ["Ann Lee", "Ann \u00a0Lee"],
  ["Zoë", "Zoe\u0308"],
  ["Strauß", "STRAUSS"],
  ["Νίκος", "ΝΊΚΟΣ"],
  ["İpek", "ipek"],
  ["Вера", "вера"],
  ["❤", "❤\ufe0f"],
])("%j and %j look the same", (first, second) => {
  expect(() => readNames([first, second])).toThrow("The names must differ.");
});

test.each([
  ["Sam", "Sam 2"],
  ["Zoe", "Zoë"],
  ["Anna", "Анна"],
  ["👍🏻", "👍🏿"],
  [flagOf("gbwls"), flagOf("gbsct")],
])("%j and %j differ", (first, second) => {
  expect(readNames([first, second])).toEqual([first, second]);
});

test("only a right-to-left name is followed by a left-to-right mark", () => {
  expect(["مريم", "דוד", "Ann"].map(inSentence)).toEqual(["مريم\u200e", "דוד\u200e", "Ann"]);
});

test("a name that is a pronoun is quoted in a sentence", () => {
  expect(["You", "me", "I", "Youssef"].map(inSentence)).toEqual(["“You”", "“me”", "“I”", "Youssef"]);
});

test.each(["Nguyễn".normalize("NFD"), "ကျော်", "مُحَمَّد", "བསྒྲུབས", FAMILY])(
  "%s is shown with all its marks",
  (name) => {
    expect(shownName(name)).toBe(name);
  },
);
