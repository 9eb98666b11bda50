/** What holds in every game, whatever moves are tried. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, Refusal } from "../core/refusal.ts";
import { seededChance } from "../core/seeded.ts";
import { COINS, MODES, sum } from "../core/types.ts";
import { DiceRoller } from "./dice-roller/rules.ts";
import { UniqueSix } from "./unique-six/rules.ts";

const mode = fc.constantFrom(...MODES);
const seat = fc.constantFrom(0, 1);
const player = fc.record({ money: fc.integer({ min: 1, max: 30 }) });
const matches = fc.record({
  players: fc.tuple(player, player),
  dice: fc.constantFrom(1, 1, 2, 5),
  rolls: fc.constantFrom(1, 1, 3),
  mode,
});
const races = fc.record({ players: fc.constantFrom([{}], [{}, {}]), mode });

/** Moves, legal or not, each with faces and a coin that it may claim to have drawn. */
const tries = fc.array(
  fc.record({
    type: fc.nat(99).map((n) => (n === 50 ? "quit" : ["throw", "throw", "throw", "bet", "flip"][n % 5])),
    seat,
    amount: fc.integer({ min: -1, max: 20 }),
    faces: fc.array(fc.integer({ min: 0, max: 7 }), { maxLength: 2 }),
    coin: fc.constantFrom(...COINS),
  }),
  { minLength: 40, maxLength: 80 },
);

const forAll = (setups, check) =>
  fc.assert(fc.property(setups, fc.string(), tries, check), { seed: 6, numRuns: 60 });
const tryMove = (game, move) => attempt(() => game.apply(game.decide(move)));
const stateOf = (game) => JSON.stringify([game.view(), game.report()]);

function scribbleOn(data) {
  for (const [key, value] of Object.entries(data)) {
    if (value && typeof value === "object") scribbleOn(value);
    data[key] = "scribble";
  }
  if (Array.isArray(data)) data.push("scribble");
}

test("money is conserved, never negative, and moved by settled games alone", () => {
  const phases = new Set();
  forAll(matches, (setup, seed, moves) => {
    const game = new DiceRoller(setup, seededChance(seed));
    const [a, b] = setup.players.map(({ money }) => money);
    for (const move of moves) {
      tryMove(game, move);
      const { phase, players, bet } = game.view();
      const money = players.map((one) => one.money);
      const won = sum(game.report().games.map((result) => (result.winner === 0 ? result.bet : -result.bet)));
      expect(money).toEqual([a + won, b - won]);
      expect(Math.min(...money)).toBeGreaterThanOrEqual(phase === "over" ? 0 : bet);
      expect(bet).toBeGreaterThan(0);
      phases.add(phase);
    }
  });
  expect(phases).toEqual(new Set(["betting", "throwing", "tied", "over"]));
});

describe.each([
  ["Dice Roller", DiceRoller, matches],
  ["Unique Six", UniqueSix, races],
])("in %s", (_, Game, setups) => {
  /** Plays the same moves in two games and meddles with one, which must not show, then or in later faces. */
  function expectNoTrace(meddle) {
    forAll(setups, (setup, seed, moves) => {
      const [game, twin] = [0, 1].map(() => new Game(setup, seededChance(seed)));
      for (const move of moves) {
        meddle(game, move, twin);
        expect(stateOf(game)).toBe(stateOf(twin));
        for (const each of [game, twin]) tryMove(each, move);
        expect(stateOf(game)).toBe(stateOf(twin));
      }
    });
  }

  test("deciding a move changes nothing, be it allowed or refused", () => {
    expectNoTrace((game, move) => attempt(() => game.decide(move)));
  });

  test("a refused record changes nothing", () => {
    const codes = new Set();
    expectNoTrace((game, record, twin) => {
      const refusal = attempt(() => game.apply(record));
      if (refusal) codes.add(refusal.code);
      else twin.apply(record);
    });
    expect([...codes]).toEqual(expect.arrayContaining(["bad-faces", "out-of-turn", "wrong-chance", "over"]));
  });

  test("a view, a report or an applied record gives no hold on the game", () => {
    expectNoTrace((game, move, twin) => {
      const record = attempt(() => game.decide(move));
      if (record instanceof Refusal) return;
      twin.apply(structuredClone(record));
      game.apply(record);
      scribbleOn([record, game.view(), game.report()]);
    });
  });

  test("the view allows just the kinds of move that are taken", () => {
    forAll(setups, (setup, seed, moves) => {
      const game = new Game(setup, seededChance(seed));
      for (const move of moves) {
        const { allowed, turn } = game.view();
        const isTaken = (type) => !attempt(() => game.decide({ type, seat: turn, amount: 1 })).code;
        expect(["bet", "throw", "flip", "quit"].filter(isTaken)).toEqual(allowed);
        tryMove(game, move);
      }
    });
  });
});
