import { expect, test } from "vitest";
import { without } from "./party.ts";

test("a removed player is the next to be added, and unnamed players are counted afresh", () => {
  const party = {
    names: ["Ann", "Player 2", "Cy", "Player 4", "Eve"],
    characters: ["fox", "owl", "cat", "robot", "frog"],
    computers: [false, true, false, true],
  };
  expect(without(party, 0, 4)).toEqual({
    names: ["Player 1", "Cy", "Player 3", "Ann", "Eve"],
    characters: ["owl", "cat", "robot", "fox", "frog"],
    computers: [false, false, true, false],
  });
});
