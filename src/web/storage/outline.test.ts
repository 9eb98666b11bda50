import fc from "fast-check";
import { expect, test } from "vitest";
import { extremes, outline } from "./outline.ts";

test("an outline keeps the ends, the extremes and the order", () => {
  const property = fc.property(
    fc.array(fc.integer(), { minLength: 1, maxLength: 300, size: "max" }),
    (values) => {
      const drawn = outline(values, 32);
      expect(drawn.length).toBe(Math.min(32, values.length));
      expect([drawn[0], drawn.at(-1)]).toEqual([values[0], values.at(-1)]);
      expect(extremes(drawn)).toEqual([Math.min(...values), Math.max(...values)]);
      let at = 0;
      for (const value of drawn) {
        at = values.indexOf(value, at);
        expect(at).not.toBe(-1);
      }
    },
  );
  fc.assert(property, { seed: 6 });
});

test("a very long match has an outline too", () => {
  const values = Array.from({ length: 500_000 }, (_, game) => (game === 123_456 ? -9 : game % 7));
  expect(extremes(outline(values, 240))).toEqual([-9, 6]);
});
