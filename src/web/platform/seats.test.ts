import { expect, test } from "vitest";
import { playerOf, seatsFrom, withCharacter, withOwnName, withoutSeat, withSeatList } from "./seats.ts";

const FRIENDS = { names: ["Ann", "Bo", "Cy"], characters: ["fox", "owl", "cat"], computerName: "Hal" };
const friends = withSeatList(FRIENDS).seats;
const mixed = withSeatList({
  ...FRIENDS,
  names: ["Ann", "Player 2", "Cy", "Player 4", "Eve"],
  characters: ["fox", "owl", "cat", "bear", "frog"],
  computer: true,
  computers: [false, false, false, true, true],
  nicknames: ["", "", "", "", "Max"],
}).seats;

const handOver = (seats, seat, isComputer = true) => seats.with(seat, { ...seats[seat], isComputer });
const shown = (seats, count = 3) =>
  seats.slice(0, count).map((kept) => {
    const { name = "", character } = playerOf(kept);
    return `${kept.isComputer ? `(${name})` : name} ${character}`;
  });

test("a removed player is the next to be added", () => {
  expect(shown(withoutSeat(mixed, 1, 4), 5)).toEqual([
    "Ann fox",
    "Cy cat",
    "() bear",
    "(Hal) robot",
    "(Max) frog",
  ]);
});

test("the first seat goes to the next person, and computers stay computers", () => {
  expect(shown(withoutSeat(mixed, 0, 4), 5)).toEqual([
    "Cy cat",
    "(Hal) robot",
    "() bear",
    "Ann fox",
    "(Max) frog",
  ]);
});

test("where only computers are left, the first gives its seat to a person", () => {
  expect(shown(withoutSeat(handOver(handOver(friends, 1), 2), 0, 3))).toEqual([
    "Bo owl",
    "() cat",
    "Ann fox",
  ]);
});

test("a person and a computer each keep their name and character, wherever their seat moves", () => {
  const moved = withoutSeat(handOver(friends, 1), 1, 3);
  expect(shown(moved)).toEqual(["Ann fox", "Cy cat", "(Hal) robot"]);
  expect(shown(handOver(moved, 2, false))[2]).toBe("Bo owl");
});

test.each([0, 1, 2])("every game's computer stays when the person at seat %i is removed", (seat) => {
  const seats = withoutSeat(friends, seat, 3);
  expect(seats[1].computer).toEqual({ name: "Hal", character: "robot" });
  expect(seats.filter(({ computer }) => computer.name === "Hal")).toHaveLength(1);
});

test("a known name brings its character to the first seat, and a new one takes the seat's", () => {
  expect(shown(withOwnName(friends, "Bo"))).toEqual(["Bo owl", "Ann fox", "Cy cat"]);
  expect(shown(withOwnName(friends, "Di"))).toEqual(["Di fox", "Bo owl", "Cy cat"]);
});

test("picking another's character swaps the two", () => {
  expect(shown(withCharacter(friends, 0, "cat"))).toEqual(["Ann cat", "Bo owl", "Cy fox"]);
});

test("a damaged seat is as at first, and the others stay", () => {
  expect(shown(seatsFrom([friends[0], { person: 7 }, friends[2]]))).toEqual(["Ann fox", " owl", "Cy cat"]);
});
