import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { again, BOTH, matchAfter, playedBy } from "../../../test/house-helpers.ts";
import { scriptedChance } from "../../core/chance.ts";
import { attempt } from "../../core/refusal.ts";
import { sum } from "../../core/types.ts";
import { advice, DiceRoller, odds } from "../../index.ts";
import { parseSave } from "../../table/parse-save.ts";
import { eachView } from "../../table/replay.ts";
import { newHeader } from "../../table/save.ts";
import { writeSave } from "../../table/write-save.ts";
import { isLastThrow, sureWinner } from "./choices.ts";
import { diceRoller } from "./definition.ts";

const DOUBLE = { houseRules: ["double"], dice: 1 };
const RETHROW = { houseRules: ["rethrow"], rolls: 1 };
const QUICK = { houseRules: [], dice: 1, rolls: 1 };
const moneyOf = ({ players }) => players.map(({ money }) => money);

test("a re-throw takes the next faces from left to right, and they stand", () => {
  const game = new DiceRoller({ ...RETHROW, dice: 3 }, scriptedChance([1, 5, 2, 6, 4]));
  game.apply(game.decide({ type: "throw", seat: 0 }));
  expect(game.view()).toMatchObject({ phase: "choosing", turn: 0, totals: [8, 0] });
  const record = game.decide({ type: "rethrow", seat: 0, dice: [0, 2] });
  expect(record).toEqual({ type: "rethrow", seat: 0, dice: [0, 2], faces: [6, 4] });
  game.apply(record);
  expect(game.view()).toMatchObject({
    turn: 1,
    throws: [[[6, 5, 4]], []],
    totals: [15, 0],
    rethrows: [false, true],
  });
});

test("the last throw waits like any other, and the next game has new re-throws and B first", () => {
  const { views } = matchAfter(RETHROW, [[1, 1], again([0], [2]), [6, 5], "keep", [1, 1]]);
  expect(views[3]).toMatchObject({ phase: "choosing", turn: 1, result: null });
  expect(views[4].result).toEqual({ bet: 25, totals: [3, 11], coin: null, winner: 1 });
  expect(views[5]).toMatchObject({ first: 1, throws: [[], [[1, 1]]], rethrows: [true, true] });
});

test("on a tie the turn is the next game's, and heads is always for A", () => {
  const heads = { type: "flip", coin: "heads" };
  const { views } = matchAfter({ ...DOUBLE, rolls: 1 }, [3, 3, heads, 4, 4, heads]);
  expect(views.map(({ turn }) => turn)).toEqual([0, 1, 1, 1, 0, 0, 0]);
  expect(moneyOf(views[6])).toEqual([150, 50]);
});

test("a take doubles the stake, a drop pays it as it was, and the next game is for the bet", () => {
  const { views, view } = matchAfter(DOUBLE, [1, "double", "take", 2, "double", "drop"]);
  expect(views[2]).toMatchObject({ phase: "doubled", turn: 0, stake: 25, owner: null });
  expect(views[3]).toMatchObject({ phase: "throwing", turn: 1, stake: 50, owner: 0 });
  expect(view.result).toEqual({ bet: 25, totals: [1, 2], coin: null, winner: 0, stake: 50, dropped: true });
  expect(view).toMatchObject({ bet: 25, stake: 25, owner: null, turn: 1 });
  expect(moneyOf(view)).toEqual([150, 50]);
});

test.each([
  ["online", [1, "double"], [75, 125]],
  ["computer", [1, "double", "take"], [50, 150]],
  ["shared", [1, "double", "take"], [100, 100]],
])("in %s mode, quitting after %j leaves %j", (mode, steps, money) => {
  expect(moneyOf(matchAfter({ ...DOUBLE, mode }, [...steps, { type: "quit", seat: 0 }]).view)).toEqual(money);
});

test("a match ends at its length, which alone does not pass the start", () => {
  const { views, game } = matchAfter({ ...QUICK, length: 2 }, [6, 1, { type: "bet", amount: 70 }, 1, 6]);
  expect(views[2]).toMatchObject({ phase: "betting", turn: 0, length: 2 });
  expect(game.view()).toMatchObject({ phase: "over", betDropped: false, leader: 1 });
  expect(game.report().over).toBe(true);
});

test.each([
  [{ length: 0 }, "games from 1 to 1,000"],
  [{ length: 1001 }, "too much"],
  [{ houseRules: ["press-on"] }, "must be rethrow or double"],
  [{ houseRules: "double" }, "must be a list"],
])("the setup %j is refused", (setup, message) => {
  expect(() => new DiceRoller(setup)).toThrow(message);
});

test.each([
  [RETHROW, [], { type: "double" }, "bad-move", "played without it"],
  [{}, [], { type: "keep" }, "no-choice", "No throw is waiting"],
  [{}, [[1, 2]], { type: "throw" }, "must-choose", "Ann must first keep"],
  [{}, [[1, 2]], { type: "keep", seat: 1 }, "out-of-turn", "Ann's turn"],
  [{}, [[1, 2]], again([0], [1, 2]), "bad-faces", "has 1 face"],
  [{}, [[1, 2]], again([0], [7]), "bad-faces", "A face must be"],
  ...[[], [1, 0], [0, 0], [2], [-1], ["0"], [0.5], undefined].map((dice) => [
    {},
    [[1, 2]],
    again(dice, [1]),
    "bad-move",
    "from 0 to 1",
  ]),
  [{}, [[1, 2], again([0], [3])], { ...again([0], [1]), seat: 0 }, "no-choice", "Ann has used"],
  [DOUBLE, [], { type: "double" }, "no-double", "first throw"],
  [DOUBLE, [1], { type: "double", seat: 0 }, "out-of-turn", "Bo's turn"],
  [DOUBLE, [1], { type: "take" }, "no-choice", "No double"],
  [DOUBLE, [1, "double"], { type: "throw", seat: 1 }, "must-choose", "Ann must first take or drop"],
  [DOUBLE, [1, "double"], { type: "take", seat: 1 }, "out-of-turn", "Ann's turn"],
  [DOUBLE, [1, "double", "take"], { type: "double" }, "no-double", "Ann took the last"],
  [DOUBLE, [{ type: "bet", amount: 51 }, 1], { type: "double" }, "no-double", "102 would pass"],
  [
    { ...QUICK, length: 5, mode: "computer" },
    [6, 1],
    { type: "bet", amount: 1 },
    "bet-locked",
    "keeps its first",
  ],
])("with %j after %j, %j is refused as %s", (setup, steps, record, code, cause) => {
  const { game, view } = matchAfter(setup, steps);
  const refusal = attempt(() => game.apply({ seat: view.turn, ...record }));
  expect(refusal).toMatchObject({ code, message: expect.stringContaining(cause) });
  expect(game.view()).toEqual(view);
});

test.each([
  [
    {},
    [[2, 5]],
    "Ann rolls 2 and 5, for a total of 7. Bo is 7 behind, but has one more throw to come. Ann may keep 2 and 5, or throw again.",
  ],
  [RETHROW, [[2, 5], "keep"], "Ann keeps 2 and 5. Bo needs 8 to win, 7 to tie."],
  [
    {},
    [[2, 5], again([0], [6])],
    "Ann keeps 5, throws again and gets 6, for a total of 11. Bo is 11 behind, but has one more throw to come.",
  ],
  [DOUBLE, [1, "double"], "Bo doubles! Ann may take and play for 50, or drop and pay 25."],
  [
    DOUBLE,
    [1, "double", "take"],
    "Ann takes. The game is now for 50. Bo is 1 behind, but has one more throw to come.",
  ],
  [DOUBLE, [1, "double", "drop"], "Ann drops. Bo wins 25 without another throw. Ann has 75, Bo has 125."],
  [
    { ...DOUBLE, rolls: 1 },
    [1, "double", "take", 2],
    "Bo rolls 2, for a total of 2. Bo wins 50, with 2 against 1. Ann has 50, Bo has 150.",
  ],
  [{ ...DOUBLE, rolls: 1 }, [1, 2, 4], "Bo rolls 4, for a total of 4. Ann needs 5 to win, 4 to tie."],
])("with %j, %j is told", (setup, steps, sentence) => {
  const { moves, view } = matchAfter(setup, steps);
  expect(diceRoller.narrate(moves.at(-1), view)).toBe(sentence);
});

test.each([
  [RETHROW, [[6, 6]], true, null],
  [RETHROW, [[3, 3], "keep", [1, 6]], true, 1],
  [RETHROW, [[6, 6], "keep", [1, 1]], false, null],
  [{ dice: 1 }, [6, "keep", 1, "keep", 6, "keep", 1, "keep", 6, "keep", 1], true, 0],
])("with %j after %j, the keep is foregone: %s", (setup, steps, isForegone, sure) => {
  const { view } = matchAfter(setup, steps);
  expect(diceRoller.foregone(view)).toEqual(isForegone ? { type: "keep", seat: view.turn } : null);
  expect([sureWinner(view), isLastThrow(view)]).toEqual([sure, false]);
});

describe("in any match", () => {
  const setups = fc.record({
    mode: fc.constantFrom("shared", "computer"),
    players: fc.tuple(
      ...["Ann", "Bo"].map((name) => fc.integer({ min: 1, max: 60 }).map((money) => ({ name, money }))),
    ),
    dice: fc.constantFrom(1, 2, 3),
    rolls: fc.constantFrom(1, 3),
    houseRules: fc.subarray(BOTH),
    length: fc.integer({ min: 1, max: 9 }),
  });
  const picks = fc.array(fc.nat(11), { minLength: 30, maxLength: 50 });
  const forAll = (check) =>
    fc.assert(fc.property(setups, fc.string(), picks, check), { seed: 6, numRuns: 60 });

  test("money moves by the stakes alone, and never below zero", () => {
    forAll((setup, seed, picks) => {
      const { game, views } = playedBy(setup, seed, picks);
      const won = sum(game.report().games.map(({ winner, bet, stake = bet }) => (winner ? -stake : stake)));
      expect(moneyOf(game.view())).toEqual([setup.players[0].money + won, setup.players[1].money - won]);
      expect(Math.min(...views.flatMap(moneyOf))).toBeGreaterThanOrEqual(0);
    });
  });

  test("a view allows just the moves that are taken, and is enough for odds and advice", () => {
    forAll((setup, seed, picks) => {
      const game = new DiceRoller(setup);
      for (const record of playedBy(setup, seed, picks).moves) {
        game.apply(record);
        const view = JSON.parse(JSON.stringify(game.view()));
        const isTaken = (type) =>
          !attempt(() => game.decide({ type, seat: view.turn, amount: 1, dice: [0] })).code;
        expect(Object.keys(diceRoller.fields.moves).filter(isTaken).sort()).toEqual(view.allowed.toSorted());
        expect(sum(odds(view).win)).toBeCloseTo(1, 12);
        if (diceRoller.foregone(view)) expect(advice(view)[0].move.type).toBe("keep");
      }
    });
  });

  test("a save gives the same views again", () => {
    forAll((setup, seed, picks) => {
      const { moves, views } = playedBy(setup, seed, picks);
      const header = newHeader({ game: "dice-roller", setup: { ...setup, seed, round: 1 } });
      const file = writeSave({ ...header, moves: moves.map((move, n) => ({ n, ...move })) });
      expect([...eachView(parseSave(JSON.parse(file)))]).toEqual(views);
    });
  });

  test("with no house rule and no length, a view has none of their fields", () => {
    forAll(({ length: _, ...setup }, seed, picks) => {
      const { views } = playedBy({ ...setup, houseRules: [] }, seed, picks);
      const added = ["length", "houseRules", "first", "rethrows", "waiting", "stake", "owner"];
      expect(views.flatMap(Object.keys).filter((key) => added.includes(key))).toEqual([]);
    });
  });
});

test.each([
  ["drops a hopeless game", { ...DOUBLE, rolls: 1 }, [1, "double"], "drop"],
  ["takes in a close one", DOUBLE, [3, "double"], "take"],
  ["throws two ones again", RETHROW, [[1, 1]], "rethrow"],
  ["offers no double", { ...DOUBLE, rolls: 1 }, [1], undefined],
])("an absent player's stand-in %s", (_, setup, steps, type) => {
  expect(diceRoller.standIn(matchAfter(setup, steps).view)?.type).toBe(type);
});
