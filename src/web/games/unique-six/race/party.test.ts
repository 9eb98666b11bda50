import { expect, test, vi } from "vitest";
import { keptOf, LATER_SEATS, membersOf, playedBy, without } from "./party.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

const FRIENDS = {
  ...LATER_SEATS,
  names: ["Ann", "Bo", "Cy"],
  characters: ["fox", "owl", "cat"],
  computer: false,
  computerName: "Hal",
  computerCharacter: "robot",
};
const MIXED = {
  ...FRIENDS,
  names: ["Ann", "Player 2", "Cy", "Player 4", "Eve"],
  characters: ["fox", "owl", "cat", "bear", "frog"],
  computer: true,
  computers: [false, false, false, true, true],
  nicknames: ["", "", "", "", "Max"],
};

/** Each step goes through the preferences, as it does in the window. */
const after = (kept, step, ...later) =>
  step ? after({ ...kept, ...keptOf(step(membersOf(kept))) }, ...later) : kept;
const remove = (seat, seats) => (members) => without(members, seat, seats);
const give = (seat, isComputer) => (members) => members.with(seat, playedBy(members[seat], isComputer));
const shown = (kept) =>
  membersOf(kept).map((each) => `${each.isComputer ? `(${each.nickname})` : each.name} ${each.character}`);

test("a removed player is the next to be added, and unnamed players are counted afresh", () => {
  const kept = after(MIXED, remove(1, 4));
  expect(shown(kept)).toEqual(["Ann fox", "Cy cat", "() bear", "(Hal) robot", "(Max) frog"]);
  expect(kept.names).toEqual(["Ann", "Cy", "Player 3", "Player 4", "Eve"]);
});

test("the first seat goes to the next person, and computers stay computers", () => {
  expect(shown(after(MIXED, remove(0, 4)))).toEqual([
    "Cy cat",
    "(Hal) robot",
    "() bear",
    "Ann fox",
    "(Max) frog",
  ]);
});

test("where only computers are left, the first gives its seat to a person", () => {
  const kept = after(FRIENDS, give(1, true), give(2, true), remove(0, 3));
  expect(shown(kept)).toEqual(["Bo owl", "() cat", "Ann fox"]);
});

test("a person and a computer each keep their name and character, wherever their seat moves", () => {
  const moved = after(FRIENDS, give(1, true), remove(1, 3));
  expect(shown(moved)).toEqual(["Ann fox", "Cy cat", "(Hal) robot"]);
  expect(shown(after(moved, give(2, false)))[2]).toBe("Bo owl");
  expect(shown(after(FRIENDS, give(2, true), remove(1, 3), give(2, true)))).toEqual([
    "Ann fox",
    "() cat",
    "(Hal) robot",
  ]);
});

test.each([0, 1, 2])("every game's computer stays when the person at seat %i is removed", (seat) => {
  const kept = after(FRIENDS, remove(seat, 3));
  expect(kept).toMatchObject({ computerName: "Hal", computerCharacter: "robot" });
  expect(membersOf(kept).filter(({ nickname }) => nickname === "Hal")).toHaveLength(1);
});
