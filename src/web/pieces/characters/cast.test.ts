import { expect, test } from "vitest";
import { CAST, castOf } from "./cast.ts";
import { lineOf } from "./portrait.tsx";

test("two seats never share a character", () => {
  const ids = [...CAST.map(({ id }) => id), undefined, "dragon"];
  for (const a of ids) for (const b of ids) expect(new Set(castOf([a, b])).size).toBe(2);
  expect(castOf(["robot", "cat"]).map(({ id }) => id)).toEqual(["robot", "cat"]);
});

test.each(CAST)("$id has two lines for every mood, in online and alone", ({ id }) => {
  for (const mood of ["waiting", "hopeful", "worried", "delighted", "dismayed"]) {
    for (const isAlone of [false, true]) {
      const [first, second] = [0, 1].map((turn) => lineOf({ character: id, mood, isAlone, turn }));
      expect(first).not.toBe(second);
    }
  }
});

test.each(CAST)("$id has two lines for every reaction", ({ id }) => {
  for (const mood of ["doubling", "taking", "dropping", "lucky", "bust"]) {
    const [first, second] = [0, 1].map((turn) => lineOf({ character: id, mood, isAlone: false, turn }));
    expect(first).not.toBe(second);
  }
});

test("a line that needs an opponent is not said alone", () => {
  const line = (isAlone) => lineOf({ character: "fox", mood: "delighted", isAlone, turn: 1 });
  expect([line(false), line(true)]).toEqual(["You nearly had me!", "Six in the bag!"]);
});
