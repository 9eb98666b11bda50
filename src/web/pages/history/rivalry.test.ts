import { expect, test } from "vitest";
import { rivalryOf, rivalsIn } from "./rivalry.ts";

const game = (id, names, winner, summary) => ({
  header: { id, setup: { players: names.split(" ").map((name) => ({ name })) } },
  summary: { over: true, games: 1, winner, ...summary },
});

const GAMES = [
  game("solo", "Eve", 0),
  game("under way", "Ann Bo Fay", null, { over: false }),
  game("void", "Ann Bo", null, { games: 0 }),
  game("twice", "Bo Ann", 1),
  game("twice", "Bo Ann", 1),
  game("other case", "Cy ANN bo", 1),
  game("a third wins", "Ann Bo Cy", 2),
  game("draw", "Ann Bo", null),
  game("lost", "Ann Bo", 1),
  game("without Bo", "Ann Di", 0),
];

test("two names stand by the games that both finished, in any seat and letter case", () => {
  expect(rivalryOf(GAMES, "Ann", "Bo")).toEqual({ wins: [2, 1], neither: 2 });
  expect(rivalryOf(GAMES, "Bo", "Di")).toEqual({ wins: [0, 0], neither: 0 });
});

test("each rival is offered once, the latest first", () => {
  expect(rivalsIn(GAMES).map(({ name }) => name)).toEqual(["Bo", "Ann", "Cy", "Di"]);
});
