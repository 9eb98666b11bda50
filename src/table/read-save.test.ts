import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { attempt, Refusal } from "../core/refusal.ts";
import { MAX_SEED_LENGTH } from "../core/seeded.ts";
import { CONTROLS } from "../core/text.ts";
import { parseSave } from "./parse-save.ts";
import { decodeText, MAX_FILE_BYTES, readSaveOrHistory, readSaves } from "./read-save.ts";
import { replay } from "./replay.ts";
import type { Save } from "./save.ts";
import { writeHistory, writeSave } from "./write-save.ts";

const match: Save = {
  format: "sixfold",
  version: 1,
  id: "0123abcd",
  startedAt: "2026-01-02T03:04:05.678Z",
  game: "dice-roller",
  setup: {
    mode: "shared",
    players: [
      { name: 'Zoë "}" 🐺', character: "fox", money: 100 },
      { name: "مريم", money: 50 },
    ],
    dice: 1,
    rolls: 1,
  },
  moves: [
    { n: 0, type: "bet", seat: 0, amount: 10 },
    { n: 1, type: "throw", seat: 0, faces: [3] },
    { n: 2, type: "throw", seat: 1, faces: [3] },
    { n: 3, type: "flip", seat: 0, coin: "tails" },
    { n: 4, type: "quit", seat: 1 },
  ],
};
const solo: Save = {
  ...match,
  game: "unique-six",
  setup: { mode: "shared", players: [{ name: "Ann" }], starts: 0, seed: "x", round: 2 },
  moves: [],
};

const text = writeSave(match);
const utf16 = (text) => Buffer.from(text, "utf16le");
const read = (text) => readSaves(Buffer.from(text));
const refusalOf = (text) => {
  const result = attempt(() => read(text));
  expect(result).toBeInstanceOf(Refusal);
  return result;
};
const reversed = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

describe("a save that went through an editor or mail", () => {
  it.each([
    ["no change", text],
    ["a BOM", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["UTF-16 LE", utf16(`\ufeff${text}`)],
    ["UTF-16 BE", utf16(`\ufeff${text}`).swap16()],
    ["other spacing", `\n\n ${JSON.stringify(match, null, "\t")}  \n`],
    ["another order of keys", JSON.stringify(match, reversed)],
  ])("is written back as the clean one after %s", (_, file) => {
    expect(writeSave(read(file))).toBe(text);
  });

  it("is refused in a legacy encoding, where a name would be misread", () => {
    expect(() => decodeText(Buffer.from(text, "latin1"))).toThrow("save it again as UTF-8");
  });
});

describe("an export of all games", () => {
  it.each([[[]], [[solo]], [[match, solo]]])("is read back as a list", (saves) => {
    expect(JSON.parse(writeHistory(saves))).toEqual({
      format: "sixfold-history",
      version: 3,
      saves,
      notes: expect.any(Array),
    });
    expect(read(writeHistory(saves))).toEqual(saves);
  });

  it("names the save that is at fault", () => {
    const refusal = refusalOf(writeHistory([match, { ...solo, version: 2 }]));
    expect(refusal).toMatchObject({ code: "newer-save", message: expect.stringMatching(/^Save 2 of 2: /) });
  });

  it("has a version of its own", () => {
    expect(refusalOf('{"format":"sixfold-history","version":4}').code).toBe("newer-save");
  });

  it("keeps each game's note", () => {
    const notes = [
      { playedAt: 9, isOnTable: true },
      { playedAt: 5, imported: true, seat: 1 },
    ];
    expect(readSaveOrHistory(Buffer.from(writeHistory([match, solo], notes))).notes).toEqual(notes);
  });

  it.each([
    [[], "each save should have one note"],
    [[{ playedAt: "then" }], '"playedAt" should be a number'],
    [[{ playedAt: 1, seat: "A" }], '"seat" should be a number'],
  ])("is refused with the notes %j", (notes, cause) => {
    expect(refusalOf(writeHistory([match], notes)).message).toContain(cause);
  });

  it("has no notes in version 1", () => {
    expect(read(JSON.stringify({ format: "sixfold-history", version: 1, saves: [match] }))).toEqual([match]);
  });

  it("is not one save", () => {
    expect(() => parseSave(JSON.parse(writeHistory([match])))).toThrow("not a Sixfold save");
  });
});

describe("a refusal names its cause", () => {
  it.each([
    ["", "is empty"],
    ["\ufeff \r\n", "is empty"],
    ["Dear Bo,", "not a Sixfold save"],
    ["null", "not a Sixfold save"],
    ['{"name":"sixfold","version":1}', "not a Sixfold save"],
    [`Here it is:\n${text}`, "other text before"],
    [`${text}Regards`, "not valid JSON"],
    [text.replace('"n":2,', '"n":2,,'), "not valid JSON at line 4"],
    [text.replace('"tails"', '"tails'), "not valid JSON"],
    [text.replace('"version":1', '"version":"1"'), '"version" should be the number 1'],
    [text.replace('"dice":1,', ""), '"dice" is missing'],
    [text.replace('"dice":1', '"dice":1,"seed":"x"'), "a seed and a round go together"],
    [text.replace("2026-01-02", "\\u001b[2J"), '"startedAt" should be a date and time'],
    [text.replace('"fox"', `"${"x".repeat(65)}"`), '"character" should be a short id'],
    [text.replace("[3]", '["3"]'), '"faces" in move 2 should be a number'],
    [text.replace('"bet"', '"BET "'), 'the type "BET " in move 1 does not exist'],
    [JSON.stringify({ ...match, moves: ["throw"] }), "move 1 should be a kind of move"],
    [JSON.stringify({ ...match, moves: undefined }), '"moves" is missing'],
  ])("bad file %#", (file, cause) => {
    expect(refusalOf(file)).toMatchObject({ code: "bad-save", message: expect.stringContaining(cause) });
  });

  it.each([
    ['"version":1', '"version":2', "version 2"],
    ['"dice-roller"', '"backgammon"', 'the game "backgammon"'],
    ['"shared"', '"league"', 'the mode "league"'],
    ['"dice":1', '"dice":1,"doubling":true', 'the setting "doubling"'],
    ['"money":50', '"money":50,"loan":5', 'the setting "loan"'],
    ['"quit"', '"beaver"', 'the type "beaver" in move 5'],
    ['"amount":10', '"amount":10,"side":1', 'the field "side" in move 1'],
    ['"game"', '"\\u001b[2J":1,"game"', 'the field "\ufffd[2J"'],
  ])("newer: %s as %s", (before, after, cause) => {
    const refusal = refusalOf(text.replace(before, after));
    expect(refusal).toMatchObject({ code: "newer-save", message: expect.stringContaining(cause) });
  });

  it.each([
    ["UTF-8", Buffer.from(text.trim()), 1],
    ["UTF-16", utf16(`\ufeff${text.trim()}`), 4],
  ])("cut off after any byte of %s", (_, bytes, shortest) => {
    for (let length = shortest; length < bytes.length; length++) {
      expect(refusalOf(bytes.subarray(0, length)).message).toContain("cut off");
    }
  });

  it.each([
    ["a PNG", "89504e470d0a1a0a0000000d49484452"],
    ["a JPEG", "ffd8ffe000104a464946"],
    ["gzip", "1f8b0800000000000003"],
    ["bytes that begin like UTF-16", "0000dc00dc00"],
  ])("%s is no save", (_, hex) => {
    expect(refusalOf(Buffer.from(hex, "hex")).message).toBe("This is not a Sixfold save.");
  });

  it("a move that we do not know may be misspelt", () => {
    expect(refusalOf(text.replace('"throw"', '"trow"')).message).toMatch(/misspelt.*"trow" in move 2/);
  });

  it("a seed over the limit, in a file and not in a stored game", () => {
    const save = { ...solo, setup: { ...solo.setup, seed: "x".repeat(MAX_SEED_LENGTH + 1) } };
    expect(refusalOf(writeSave(save)).message).toContain("The seed is too long.");
    expect(refusalOf(writeHistory([match, save])).message).toContain("Save 2 of 2: The seed is too long.");
    expect(replay(parseSave(save)).save()).toEqual(save);
  });

  it("too large", () => {
    expect(attempt(() => readSaves(new Uint8Array(MAX_FILE_BYTES + 1))).code).toBe("too-large");
  });
});

it("answers any value in any place with a save or a harmless refusal", () => {
  const places = (value, path = []) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[...path, key], ...places(value[key], [...path, key])])
      : [];
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constant("\x1b[2J\u202e"),
    fc.constant(undefined),
  );
  const property = fc.property(fc.constantFrom(...places(match)), values, (path, value) => {
    const save = structuredClone(match);
    path.slice(0, -1).reduce((parent, key) => parent[key], save)[path.at(-1)] = value;
    const result = attempt(() => replay(read(JSON.stringify(save))));
    if (result instanceof Refusal) expect(result.message.match(CONTROLS)).toBeNull();
    else expect(result.save()).toEqual(JSON.parse(JSON.stringify(save)));
  });
  fc.assert(property, { seed: 6166, numRuns: 2000 });
});
