import { expect, test } from "vitest";
import { noWishes } from "../../../online/table/lobby.ts";
import { presenceMessages, whyWatching } from "./presence.ts";

const players = ["Ann", "Bo", "Cy"].map((name) => ({ name }));
const CALM = {
  ...noWishes(3),
  seat: 0,
  openSeat: null,
  present: [true, true, true],
  overdue: [false, false, false],
};

test.each([
  ["playing", {}, []],
  [
    "playing",
    { present: [true, false, true], overdue: [false, false, true] },
    ["Bo is away. You can stop waiting after 3 minutes.", "Cy has not moved for 3 minutes."],
  ],
  ["playing", { overdue: [true, false, false] }, ["It is your turn. Bo and Cy can now go on without you."]],
  ["playing", { leaving: [false, false, true] }, ["Cy leaves after this game."]],
  [
    "playing",
    { present: [true, false, false] },
    ["Bo and Cy are away. You can stop waiting after 3 minutes."],
  ],
  ["playing", { latecomers: [{ name: "Di" }] }, ["Di waits for the next game."]],
  ["over", { again: 0, present: [true, true, false] }, ["Waiting for Bo to play again."]],
  [
    "over",
    { again: 0, present: [true, false, false] },
    ["Bo and Cy have left. You play again if one comes back."],
  ],
  ["over", { again: 2 }, ["Cy would like to play again."]],
  ["over", { again: 1, alsoAgain: [0] }, ["Waiting for Cy to play again."]],
  ["over", { present: [true, true, false] }, ["Cy has left the table."]],
])("each of three seats is spoken of: %s, %j", (phase, status, texts) => {
  const messages = presenceMessages({ ...CALM, ...status }, { players, phase, quitter: null }, 180);
  expect(messages.map(({ text }) => text)).toEqual(texts);
});

test("a watcher is told of every player", () => {
  expect(whyWatching({ ...CALM, seat: null }, { players }, 180, false)).toBe(
    "Ann, Bo and Cy have taken all 3 seats.",
  );
});

test("nobody waits for a player who has dropped out", () => {
  const status = { ...CALM, present: [true, false, true] };
  expect(presenceMessages(status, { players, phase: "playing" }, 180, [1])).toEqual([]);
});
