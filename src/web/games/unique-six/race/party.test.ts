import { expect, test } from "vitest";
import { without } from "./party.ts";

const party = {
  names: ["Ann", "Player 2", "Cy", "Player 4", "Eve"],
  characters: ["fox", "owl", "cat", "robot", "frog"],
  computers: [false, true, false, true, true],
  nicknames: ["", "Hal", "", "", "Max"],
};

test("a removed player is the next to be added, and unnamed players are counted afresh", () => {
  expect(without(party, 1, 4)).toEqual({
    names: ["Ann", "Cy", "Player 3", "Player 4", "Eve"],
    characters: ["fox", "cat", "robot", "owl", "frog"],
    computers: [false, false, true, true, true],
    nicknames: ["", "", "", "Hal", "Max"],
  });
});

test("the first seat goes to the next person, and computers stay computers", () => {
  expect(without(party, 0, 4)).toEqual({
    names: ["Cy", "Player 2", "Player 3", "Ann", "Eve"],
    characters: ["cat", "owl", "robot", "fox", "frog"],
    computers: [false, true, true, false, true],
    nicknames: ["", "Hal", "", "", "Max"],
  });
});

test("where only computers are left, the first gives its seat to a person", () => {
  const { computers } = without({ ...party, computers: [false, true, true] }, 0, 3);
  expect(computers).toEqual([false, true, false]);
});
