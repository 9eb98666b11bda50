import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CODES, faultsOf, isRefusal, readCatalogue } from "../scripts/catalogue.mjs";
import { messagesSaid, wordsWritten } from "../scripts/screen-text.mjs";
import { CAST } from "../src/web/pieces/characters/cast.ts";

const SOURCE = join(import.meta.dirname, "../src");

function sourcesIn(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => ending.test(file) && !/\.test\.|compiled/.test(file))
    .map((file) => [file, readFileSync(join(folder, file), "utf8")]);
}

const ids = [...readCatalogue("en").keys()];

test.each(CODES)("%s has every message, with English's parameters and its own plural forms", (code) => {
  expect(faultsOf(code)).toEqual([]);
});

test("every message is said somewhere", () => {
  const said = sourcesIn(SOURCE, /\.tsx?$/).flatMap(([file, source]) => messagesSaid(file, source));
  // A language's own file says this one, in place of the name that is stored.
  said.push("table.defaultName");
  expect(ids.filter((id) => !said.includes(id) && !id.startsWith("character-lines."))).toEqual([]);
});

test("every line of a character is said in some mood", () => {
  const lines = [...readCatalogue("en")].filter(([id]) => id.startsWith("character-lines."));
  const source = readFileSync(join(SOURCE, "web/pieces/characters/character.ts"), "utf8");
  const moods = [...source.matchAll(/"(\w+)"/g)].map(([, mood]) => mood);
  const line = new RegExp(`\\.(${CAST.map(({ id }) => id).join("|")})(alone)?(${moods.join("|")})\\d$`, "i");
  expect(lines.map(([id]) => id).filter((id) => !line.test(id))).toEqual([]);
});

test("a message is said by its name, and not by a comment or another group's", () => {
  const source = `import * as say from "./compiled/a.ts"; import { two as other } from "./compiled/b.ts";
    say.one(); why.three(); // say.four()`;
  expect(messagesSaid("screen.ts", source)).toEqual(["a.one", "b.two"]);
});

test("no two refusals travel under one id", () => {
  const keys = ids.filter(isRefusal).map((id) => id.split(".")[1]);
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([]);
});

test("no screen has words written into its code", () => {
  const written = ["web", "games", "classroom"]
    .flatMap((folder) => sourcesIn(join(SOURCE, folder), /\.(tsx?|css)$/))
    .flatMap(([file, source]) => wordsWritten(file, source).map((words) => `${file}: ${words}`));
  expect(written).toEqual([]);
});

test.each([
  ["a.tsx", "<p>Roll</p>"],
  ["a.tsx", '<p>{won ? "won" : say.lost()}</p>'],
  ["a.tsx", "<p>{`$" + "{count} rolls`}</p>"],
  ["a.tsx", '<a aria-label="home" />'],
  ["a.tsx", '<Frame title={name || "Table"} />'],
  ["a.ts", 'const action = { label: "Quit" }'],
  ["a.ts", 'document.title = "Odds"'],
  ["a.ts", 'announcement.set("cleared")'],
  ["a.ts", 'function why() { return "That did not work" }'],
  ["a.css", 'p::after { content: "wins" }'],
])("words are found in %s: %s", (file, source) => {
  expect(wordsWritten(file, source)).toHaveLength(1);
});

test.each([
  ["missing", undefined],
  ["missing", " "],
  ["unparsable", "{name} {rolls, plural, one {#}"],
  ["unparsable", "{name} {rolls, plural, few {#} other {#}}"],
  ["lacks {name}", "{rolls, number}"],
  ["{who} is not in English", "{name} {who} {rolls, number}"],
  ["{rolls} is used as text", "{name} {rolls}"],
  ['lacks the plural form "one"', "{name} {rolls, plural, other {#}}"],
])("a translation is at fault: %s", (fault, message) => {
  const english = new Map([["a.b", "{name} took {rolls, plural, one {# roll} other {# rolls}}"]]);
  expect(faultsOf("de", new Map([["a.b", message]]), english)).toEqual([expect.stringContaining(fault)]);
});

test("a translation has English's messages and choices, and no others", () => {
  const english = new Map([["a.b", "{coin, select, heads {heads} other {tails}}"]]);
  const german = new Map([
    ["a.b", "{coin, select, kopf {Kopf} other {Zahl}}"],
    ["a.c", "Mehr"],
  ]);
  expect(faultsOf("de", german, english)).toEqual([
    'de a.b: {coin} lacks the select form "heads"',
    'de a.b: {coin} has a form "kopf" that English lacks',
    "de a.c: not in English",
  ]);
});
