import { expect, it } from "vitest";
import { luck } from "../games/unique-six/commentary.ts";
import { finePercent, percent } from "./formats.ts";

it.each([
  [0, 1, "0%"],
  [1, 0, "100%"],
  [1e-30, 1, "<1%"],
  [1, 1e-30, ">99%"],
  [0.004, 0.996, "<1%"],
  [0.996, 0.004, ">99%"],
  [0.01, 0.99, "1%"],
  [0.5, 0.5, "50%"],
  [599 / 648, 49 / 648, "92%"],
])("shows %d against %d as %s", (chance, against, shown) => {
  expect(percent(chance, against)).toBe(shown);
});

it("keeps to the same rule with a decimal", () => {
  const shown = ["0%", "<0.1%", "0.1%", "58.0%", ">99.9%", "100%"];
  expect([0, 0.0004, 0.001, 0.58015, 0.9996, 1].map(finePercent)).toEqual(shown);
});

it("makes two shares add up to 100, also where both would round up", () => {
  for (let eighths = 1; eighths < 8; eighths++) {
    const [a, b] = [eighths / 8, 1 - eighths / 8].map((chance) => Number.parseInt(percent(chance), 10));
    expect(a + b).toBe(100);
  }
});

it.each([
  [6, "Only 2% of games end this soon."],
  [8, "Only 11% of games end this soon."],
  [13, "That is right in the middle of all games."],
  [10, "27% of games end this soon."],
  [14, "49% of games take this long."],
  [28, "Only 4% of games take this long."],
  [40, "Fewer than 1% of games take this long."],
  [1000, "Fewer than 1% of games take this long."],
])("says how lucky %i rolls were", (rolls, sentence) => {
  expect(luck(rolls)).toBe(sentence);
});
