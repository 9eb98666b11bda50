import { expect, test } from "vitest";
import { scriptedChance } from "../core/chance.ts";
import { nextMove } from "../core/game.ts";
import { attempt } from "../core/refusal.ts";
import { newHeader } from "./save.ts";
import { openTable } from "./table.ts";

const players = ["Ann", "Bo"].map((name) => ({ name, money: 1 }));
const plan = { game: "dice-roller", setup: { mode: "shared", players, dice: 1, rolls: 1 } };
const newTable = () => openTable(newHeader(plan), scriptedChance([3, 3], ["tails"]));

test("nextMove plays a game to its end, and each move is logged with its number", () => {
  const table = newTable();
  for (let move = nextMove(table.position()); move; move = nextMove(table.position())) table.play(move);
  expect(table.moves).toEqual([
    { n: 0, type: "throw", seat: 0, faces: [3] },
    { n: 1, type: "throw", seat: 1, faces: [3] },
    { n: 2, type: "flip", seat: 0, coin: "tails" },
  ]);
  expect(table.report().over).toBe(true);
});

test("a move that is only decided, or is refused, is not logged", () => {
  const table = newTable();
  table.decide({ type: "throw", seat: 0 });
  expect(() => table.play({ type: "throw", seat: 1 })).toThrow("It is Ann's turn.");
  expect(() => table.apply({ n: 0, type: "throw", seat: 0, faces: [6] })).toThrow("gives 3, not 6.");
  expect(table.moves).toEqual([]);
});

test("a second press, made on the same view, does not spend the other player's turn", () => {
  const table = newTable();
  table.apply(table.decide({ type: "throw", seat: 0 }, 0));
  expect(attempt(() => table.decide({ type: "throw", seat: 1 }, 0)).code).toBe("stale");
});

test.each([0, 2, undefined])("a record numbered %j is refused where 1 is due", (n) => {
  const table = newTable();
  const record = table.play({ type: "bet", seat: 0, amount: 1 });
  expect(attempt(() => table.apply({ ...record, n })).code).toBe("stale");
  expect(table.moves).toHaveLength(1);
});

test("a save does not grow with later moves", () => {
  const table = newTable();
  const save = table.save();
  table.play({ type: "throw", seat: 0 });
  expect(save).toEqual({ ...table.header, moves: [] });
});
