import { describe, expect, test } from "vitest";
import { scriptedChance } from "../../core/chance.ts";
import { attempt } from "../../core/refusal.ts";
import { DiceRoller } from "./rules.ts";

const play = (game, move) => game.apply(game.decide(move));
const codeOf = (game, move) => attempt(() => game.decide(move)).code;
const moneyOf = (game) => game.view().players.map(({ money }) => money);
const withMoney = (...amounts) => ({ players: amounts.map((money) => ({ money })) });

/** Throws one die for each face, in turn. */
function throwFaces(game, ...faces) {
  for (const face of faces) game.apply({ type: "throw", seat: game.view().turn, faces: [face] });
  return game;
}

/** A match of one die and one roll, after these faces. */
const after = (faces, setup = {}) => throwFaces(new DiceRoller({ dice: 1, rolls: 1, ...setup }), ...faces);

test("the worked game", () => {
  const players = [{ name: "Ann" }, { name: "Bo" }];
  const game = new DiceRoller({ players }, scriptedChance([2, 5, 3, 3, 5, 4, 1, 4, 1, 2, 5, 6]));
  play(game, { type: "bet", seat: 0, amount: 10 });
  const totals = [1, 2, 3].map(() => {
    expect(moneyOf(game)).toEqual([100, 100]);
    play(game, { type: "throw", seat: 0 });
    play(game, { type: "throw", seat: 1 });
    return game.view().totals.join(":");
  });
  expect(totals).toEqual(["7:6", "16:11", "19:22"]);
  expect(game.view().throws.map((throws) => throws.join(" "))).toEqual(["2,5 5,4 1,2", "3,3 1,4 5,6"]);
  expect(JSON.stringify(game.report())).toBe(
    '{"players":[{"name":"Ann","money":90},{"name":"Bo","money":110}],' +
      '"games":[{"bet":10,"totals":[19,22],"coin":null,"winner":1}],"over":false}',
  );
});

describe("the setup", () => {
  test("has defaults", () => {
    const players = ["Player 1", "Player 2"].map((name) => ({ name, money: 100 }));
    expect(new DiceRoller().view()).toMatchObject({ players, dice: 2, rolls: 3, turn: 0, phase: "betting" });
  });

  test.each([1, 2, 3, 4, 5].flatMap((dice) => [1, 3, 5].map((rolls) => [dice, rolls])))(
    "takes %i dice and %i rolls",
    (dice, rolls) => {
      const faces = Array.from({ length: 2 * rolls }, (_, n) => Array(dice).fill(n % 2 ? 1 : 6)).flat();
      const game = new DiceRoller({ dice, rolls }, scriptedChance(faces));
      for (let n = 0; n < 2 * rolls; n++) play(game, { type: "throw", seat: n % 2 });
      expect(game.view().result).toMatchObject({ totals: [6 * dice * rolls, dice * rolls], winner: 0 });
    },
  );

  test.each([
    [{ dice: 0 }, 'The number of dice must be 1, 2, 3, 4 or 5, not "0".'],
    [{ dice: 6 }, "must be 1, 2, 3, 4 or 5"],
    [{ dice: "2" }, 'not the text "2".'],
    [{ rolls: 2 }, "The number of rolls must be 1, 3 or 5"],
    [{ mode: "solo" }, "The mode must be shared, computer or online"],
    [withMoney(0, 1), "0 is too little. Money must be a whole number from 1 to 1,000,000."],
    [withMoney(1, 1_000_001), "1,000,001 is too much."],
    [withMoney(1.5, 1), '"1.5" is not a whole number.'],
    [withMoney("50", 1), '"50" is a text.'],
    [withMoney(1), "The number of players must be 2"],
    [{ players: [{ name: "player 2" }, {}] }, "The names must differ."],
  ])("refuses %j", (setup, message) => {
    expect(() => new DiceRoller(setup)).toThrow(message);
  });
});

describe("the bet", () => {
  test.each([
    [100, 100, 25],
    [1_000_000, 43, 10],
    [3, 100, 1],
    [1, 1, 1],
  ])("with %i against %i starts at %i", (a, b, bet) => {
    expect(new DiceRoller(withMoney(a, b)).view()).toMatchObject({ bet, betLimit: Math.min(a, b) });
  });

  test.each([0, -1, 1.5, 41, Number.NaN])("cannot be %d when the poorer player has 40", (amount) => {
    const game = new DiceRoller(withMoney(100, 40));
    expect(() => play(game, { type: "bet", seat: 0, amount })).toThrow("a whole number from 1 to 40.");
  });

  test.each([
    [50, 50, false],
    [51, 49, true],
  ])("of %i is %i in the next game", (amount, bet, betDropped) => {
    const game = after([]);
    play(game, { type: "bet", seat: 1, amount });
    expect(throwFaces(game, 1, 2).view()).toMatchObject({ bet, betDropped, result: { bet: amount } });
    expect(throwFaces(game, 1).view()).toMatchObject({ bet, betDropped: false });
  });

  test("is locked from the first throw until the game is settled", () => {
    const bet = { type: "bet", seat: 0, amount: 5 };
    expect(codeOf(after([3]), bet)).toBe("bet-locked");
    expect(codeOf(after([3, 3]), bet)).toBe("bet-locked");
    expect(after([3, 4]).decide(bet)).toEqual(bet);
  });
});

describe("a game", () => {
  test("is thrown in turn, A first", () => {
    expect(() => play(after([]), { type: "throw", seat: 1 })).toThrow("It is Player 1's turn.");
    expect(codeOf(after([3]), { type: "throw", seat: 0 })).toBe("out-of-turn");
    expect(after([3, 4]).view().turn).toBe(0);
  });

  test("goes to the higher total, not to the winner of most rolls", () => {
    expect(moneyOf(after([2, 1, 2, 1, 1, 6], { rolls: 3 }))).toEqual([75, 125]);
  });

  test("stays on the table until the next throw starts another", () => {
    const game = after([6, 2]);
    play(game, { type: "bet", seat: 0, amount: 5 });
    expect(game.view()).toMatchObject({ throws: [[[6]], [[2]]], result: { bet: 25, winner: 0 } });
    expect(throwFaces(game, 4).view()).toMatchObject({ throws: [[[4]], []], totals: [4, 0], result: null });
    expect(moneyOf(game)).toEqual([125, 75]);
  });
});

describe("the coin", () => {
  test.each([
    ["heads", 0, [125, 75]],
    ["tails", 1, [75, 125]],
  ])("on %s pays seat %i, whoever flips it", (coin, winner, money) => {
    for (const seat of [0, 1]) {
      const game = after([3, 3]);
      game.apply({ type: "flip", seat, coin });
      expect(game.view().result).toEqual({ bet: 25, totals: [3, 3], coin, winner });
      expect(codeOf(game, { type: "flip", seat })).toBe("no-tie");
      expect(moneyOf(game)).toEqual(money);
    }
  });

  test("holds up the dice and the money", () => {
    const game = after([3, 3]);
    expect(game.view()).toMatchObject({ phase: "tied", allowed: ["flip", "quit"], result: null });
    expect(codeOf(game, { type: "throw", seat: 0 })).toBe("tied");
    expect(moneyOf(game)).toEqual([100, 100]);
  });

  test("is not flipped before the last roll", () => {
    expect(codeOf(after([]), { type: "flip", seat: 0 })).toBe("no-tie");
    expect(codeOf(after([3, 3], { rolls: 3 }), { type: "flip", seat: 0 })).toBe("no-tie");
  });
});

describe("a match", () => {
  test("ends when a player's money is zero", () => {
    const game = after([1, 2], withMoney(1, 9));
    expect(game.view()).toMatchObject({ phase: "over", allowed: [], leader: 1, betDropped: false });
    expect(moneyOf(game)).toEqual([0, 10]);
    for (const type of ["bet", "throw", "flip", "quit"]) {
      expect(codeOf(game, { type, seat: 0, amount: 1 })).toBe("over");
    }
  });

  test("is led by who gained money, not by who has more", () => {
    const game = after([6, 1], withMoney(8, 100));
    const players = [
      { gain: 2, wins: 1 },
      { gain: -2, wins: 0 },
    ];
    expect(game.view()).toMatchObject({ leader: 0, players });
    expect(throwFaces(game, 1, 6).view().leader).toBeNull();
  });

  const forfeit = (totals) => [{ bet: 25, totals, coin: null, winner: 1, forfeit: true }];
  test.each([
    ["shared", [6], [], [100, 100]],
    ["shared", [3, 3], [], [100, 100]],
    ["computer", [], [], [100, 100]],
    ["computer", [6], forfeit([6, 0]), [75, 125]],
    ["online", [6], forfeit([6, 0]), [75, 125]],
    ["online", [3, 3], forfeit([3, 3]), [75, 125]],
    ["online", [6, 1], [{ bet: 25, totals: [6, 1], coin: null, winner: 0 }], [125, 75]],
  ])("in %s mode is quit by A after the faces %j", (mode, faces, games, money) => {
    const game = after(faces, { mode });
    play(game, { type: "quit", seat: 0 });
    expect(game.report().games).toEqual(games);
    expect(game.report().over).toBe(true);
    expect(game.view().quitter).toBe(0);
    expect(moneyOf(game)).toEqual(money);
  });
});
