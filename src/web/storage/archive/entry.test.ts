import { expect, test } from "vitest";
import { ownSeats } from "./entry.ts";

const [person, computer] = [{ name: "Ann" }, { name: "Robo", computer: "easy" }];

test.each([
  ["shared", [person, person], [0, 1]],
  ["shared", [person, computer, person], [0, 2]],
  ["computer", [person, person], [0]],
  ["computer", [computer, person], [1]],
  ["online", [person, person], [1]],
])("only people at this device set records: %s, %j", (mode, players, own) => {
  expect(ownSeats({ header: { setup: { mode, players } }, seat: 1 })).toEqual(own);
});
