import { expect, test } from "vitest";
import { CAST, castOf } from "./cast.ts";

test("two seats never share a character", () => {
  const ids = [...CAST.map(({ id }) => id), undefined, "dragon"];
  for (const a of ids) for (const b of ids) expect(new Set(castOf([a, b])).size).toBe(2);
  expect(castOf(["robot", "cat"]).map(({ id }) => id)).toEqual(["robot", "cat"]);
});
