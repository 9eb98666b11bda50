import fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { CODES, readCatalogue, soundMessages } from "../../scripts/catalogue.mjs";
import { checkAmount, rangeOf, readAmount } from "../core/amounts.ts";
import { defaultName, inSentence, readName, readNames, shownName } from "../core/names.ts";
import { attempt, explain } from "../core/refusal.ts";
import { robot } from "../i18n/compiled/characters.ts";
import { leads, rolls } from "../i18n/compiled/dice-roller.ts";
import { wins } from "../i18n/compiled/dice-roller-table.ts";
import { betRange } from "../i18n/compiled/refusals.ts";
import { finePercent, grouped, listed, roughly } from "./formats.ts";
import { chooseLanguage, inEnglish, languageOf, spoken } from "./language.ts";

function speak(locale, messages = {}) {
  const [code] = locale.split("-");
  Object.assign(spoken, languageOf(code, locale, soundMessages(code, new Map(Object.entries(messages)))));
}

afterEach(() => speak("en"));

test.each([
  ["", ["de-CH", "en"], "de", "de-CH"],
  ["", ["fr-FR", "es-419", "en"], "es", "es-419"],
  ["", ["fr-FR", "en-IN", "de"], "en", "en-IN"],
  ["", ["fr-FR", "est"], "en", "en"],
  ["", ["zh-TW"], "zh", "zh-TW"],
  ["", ["en-US@posix"], "en", "en-US"],
  ["", [], "en", "en"],
  ["ar", ["de-DE", "ar-EG"], "ar", "ar-EG"],
  ["en", ["de-DE"], "en", "en"],
  ["gone", ["de"], "de", "de"],
])("having chosen %j, a reader of %j gets %s as in %s", (chosen, wanted, code, locale) => {
  expect(chooseLanguage(CODES, chosen, wanted)).toEqual([code, locale]);
});

test("a region's own catalogue wins over its language's, in whichever order they are listed", () => {
  const chosen = ["pt-BR", "pt-PT"].map((tag) => chooseLanguage(["en", "pt", "pt-BR"], "", [tag])[0]);
  expect(chosen).toEqual(["pt-BR", "pt"]);
});

test("a refusal that was made elsewhere has the reader's numbers", () => {
  const refusal = attempt(() => checkAmount(2_000_000, betRange, 1000));
  speak("de-DE", Object.fromEntries(readCatalogue("de")));
  expect(explain(refusal)).toMatch(/^2\.000\.000 ist zu viel\. .*1\.000/);
});

test("the names that nobody chose are stored in English, and shown in the reader's language", () => {
  speak("de", Object.fromEntries(readCatalogue("de")));
  const stored = [defaultName(1), inEnglish(robot), "Juno"];
  expect([stored, stored.map(shownName)]).toEqual([
    ["Player 2", "Bolt", "Juno"],
    ["Spieler 2", "Blechi", "Juno"],
  ]);
});

test("a reader of Traditional Chinese gets one script throughout", () => {
  speak("zh-Hant-TW");
  expect([spoken.locale, spoken.tag]).toEqual(["zh-Hans-TW", "zh-Hans"]);
});

test("numbers, shares and lists are the locale's", () => {
  speak("de-DE");
  expect([grouped(2500), finePercent(0.58), listed([1, 3, 5], "or")]).toEqual([
    "2.500",
    "58,0\u00a0%",
    "1, 3 oder 5",
  ]);
  expect([0.0424, 2.46, 1200.4].map(roughly)).toEqual(["0,042", "2,5", "1.200"]);
});

test.each("en en-IN en-ZA en-CH es-ES es-MX es-CR de-DE de-AT de-CH zh-CN ar ar-EG ar-MA".split(" "))(
  "every amount that is shown in %s can be typed back in",
  (locale) => {
    speak(locale);
    const readsBack = (amount) => readAmount(grouped(amount), rangeOf("The bet"), 2_000_000) === amount;
    const amounts = fc.oneof(fc.integer({ min: 1, max: 20_000 }), fc.integer({ min: 1, max: 2_000_000 }));
    fc.assert(fc.property(amounts, readsBack), { seed: 12 });
  },
);

test("Arabic has six plural forms, its region's digits, and names that keep their own direction", () => {
  speak("ar-EG", {
    "dice-roller-table.wins": "{wins, plural, zero {0} one {1} two {2} few {f#} many {m#} other {o#}}",
    "dice-roller.leads": "{name} {lead, number}",
  });
  const forms = [0, 1, 2, 3, 11, 100].map((count) => wins({ wins: count }));
  expect(forms).toEqual(["٠", "١", "٢", "f٣", "m١١", "o١٠٠"]);
  for (const name of ["Bo", inSentence("Bo")]) expect(leads({ name, lead: 4 })).toBe("\u2068Bo\u2069 ٤");
});

test("a message that is missing or faulty is said in English", () => {
  speak("de", { "dice-roller.leads": "{wer} führt" });
  expect(leads({ name: "Bo", lead: 4 })).toBe("Bo leads by 4.");
  expect(rolls({ name: "Bo", faces: "2", total: 2 })).toBe("Bo rolls 2, for a total of 2.");
});

test("a refusal is explained by its id, wherever it was made, and its message stays English", () => {
  speak("de", {
    "refusals.badFace": "{choices}, nicht {given}.",
    "refusals.emptyName": "Leer.",
  });
  const reasons = [
    { id: "badFace", values: { choices: [1, 2], given: "7" }, text: "English." },
    { id: "badFace", values: { other: 1 }, text: "Other values." },
    { id: "constructor", text: "Unknown." },
    "Plain.",
  ];
  expect(explain({ reasons })).toBe("1 oder 2, nicht 7. Other values. Unknown. Plain.");
  const refusal = attempt(() => readName(""));
  expect([refusal.message, explain(refusal)].map((text) => text.split(".")[0])).toEqual([
    "The name looks empty",
    "Leer",
  ]);
});

test("a name that nobody chose is stored in English, and shown in the reader's language", () => {
  speak("de", { "table.defaultName": "Spieler {seat, number}" });
  expect([defaultName(1), inSentence(defaultName(1))]).toEqual(["Player 2", "Spieler 2"]);
  expect(() => readName("Spieler 2", [defaultName(1)])).toThrow("The names must differ.");
  expect(() => readName("player 2", [defaultName(1)])).toThrow("The names must differ.");
});

test("a table that opens in English opens in every language", () => {
  speak("de", { "table.defaultName": "Spieler {seat, number}" });
  const names = ["Spieler 2", defaultName(1)];
  expect(readNames(names)).toEqual(names);
});
