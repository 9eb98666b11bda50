import { expect, test } from "vitest";
import { marksUpTo } from "./money-chart.tsx";

test.each([
  [1, [0, 1]],
  [6, [0, 2, 4, 6]],
  [140, [0, 50, 100, 140]],
  [200, [0, 50, 100, 150, 200]],
  [201, [0, 50, 100, 150, 201]],
  [2_000_000, [0, 500_000, 1_000_000, 1_500_000, 2_000_000]],
])("an axis up to %i", (top, marks) => {
  expect(marksUpTo(top)).toEqual(marks);
});
