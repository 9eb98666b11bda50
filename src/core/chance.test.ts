import { afterEach, expect, test, vi } from "vitest";
import { DiceRoller } from "../games/dice-roller/rules.ts";
import { pick, scriptedChance, secureChance } from "./chance.ts";
import { COINS, FACES } from "./types.ts";

const EVERY_BYTE = Array.from({ length: 256 }, (_, byte) => byte);
const times = (length, draw) => Array.from({ length }, () => draw());
const tally = (options, drawn) => options.map((option) => drawn.filter((one) => one === option).length);

afterEach(() => vi.restoreAllMocks());

test.each([
  ["face", FACES, 42],
  ["coin", COINS, 128],
])("each %s comes from equally many byte values, whatever byte follows", (_, options, share) => {
  for (const following of [0, 1, 251]) {
    const decided = EVERY_BYTE.flatMap((byte) => {
      const bytes = [following, byte];
      const picked = pick(options, () => bytes.pop());
      if (bytes.length === 1) return [picked];
      expect(picked).toBe(options[following % options.length]);
      return [];
    });
    expect(tally(options, decided)).toEqual(options.map(() => share));
  }
});

test.each([
  ["face", FACES, 2520],
  ["coin", COINS, 2560],
])("a secure %s is drawn evenly from the platform's generator", async (kind, options, draws) => {
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => bytes.map((_, index) => index % 256));
  // A fresh module has no bytes in stock.
  vi.resetModules();
  const chance = (await import("./chance.ts")).secureChance();
  expect(tally(options, times(draws, chance[kind]))).toEqual(options.map(() => draws / options.length));
});

test("two secure games differ", () => {
  const facesOf = (game) =>
    times(10, () => {
      const record = game.decide({ type: "throw", seat: game.view().turn });
      game.apply(record);
      return record.faces;
    });
  const setup = { dice: 5, rolls: 5 };
  expect(facesOf(new DiceRoller(setup))).not.toEqual(facesOf(new DiceRoller(setup)));
  expect(new Set(times(3000, secureChance().face))).toEqual(new Set(FACES));
});

test("a script gives its faces and coins in order, and then refuses", () => {
  const faces = [2, 5];
  const chance = scriptedChance(faces, ["tails"]);
  faces.fill(6);
  expect([chance.face(), chance.coin(), chance.face()]).toEqual([2, "tails", 5]);
  expect(() => chance.face()).toThrow("There are no more faces in the list.");
  expect(() => chance.coin()).toThrow("There are no more coins in the list.");
});

test("a preview uses nothing up, even when it runs off the end", () => {
  const chance = scriptedChance([1, 2]);
  expect(chance.preview(() => chance.face())).toBe(1);
  expect(() => chance.preview(() => times(3, () => chance.face()))).toThrow("no more faces");
  expect(times(2, () => chance.face())).toEqual([1, 2]);
});

test("only what is due can be confirmed", () => {
  const chance = scriptedChance([1, 2, 3], ["heads"]);
  expect(() => chance.confirm({ type: "throw", seat: 0, faces: [1, 6] })).toThrow("gives 1 2, not 1 6.");
  expect(() => chance.confirm({ type: "flip", seat: 0, coin: "tails" })).toThrow("gives heads, not tails.");
  chance.confirm({ type: "throw", seat: 0, faces: [1, 2] });
  expect([chance.face(), chance.coin()]).toEqual([3, "heads"]);
});
