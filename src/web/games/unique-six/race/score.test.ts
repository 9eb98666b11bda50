import { expect, test } from "vitest";
import { NO_SCORE, winsBeside, withWin } from "./score.ts";

const race = (id, names, hour = 10) => ({
  id,
  startedAt: `2026-01-01T${hour}:00:00Z`,
  setup: { players: names.map((name) => ({ name })) },
});
const THREE = ["Ann", "Bo", "Cy"];
const score = [
  ["first", 1],
  ["second", 1],
  ["second", 1],
  ["third", 2],
].reduce((before, [id, winner]) => withWin(before, race(id, THREE), winner), NO_SCORE);

test.each([
  ["counts each race once", race("next", THREE), [0, 2, 1]],
  ["leaves out the race on the table, whose dice may be in the air", race("third", THREE), [0, 2, 0]],
  ["follows the names to other seats", race("next", THREE.toReversed()), [1, 2, 0]],
  ["follows a name that is typed in other letter case", race("next", ["ann", "BO", "Cy"]), [0, 2, 1]],
  ["stays with a player when others leave or join", race("next", ["Di", "Bo"]), [0, 2]],
  ["lapses after a long break", race("next", THREE, 23), [0, 0, 0]],
])("the score %s", (_, header, wins) => {
  expect(winsBeside(score, header)).toEqual(wins);
});
