/** The library in the hands of a caller without types. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt } from "./core/refusal.ts";
import {
  advice,
  choose,
  DiceRoller,
  Die,
  odds,
  Player,
  Race,
  Refusal,
  scriptedChance,
  seededChance,
  UniqueSix,
} from "./index.ts";

const NONSENSE = [-1.5, Number.NaN, 10n, true, Symbol("x"), () => 1, [[Symbol("x")]], Array(2)];
const ODDITIES = [undefined, null, "ab", 2, [], [null, null], { length: 2 }, Object.create(null)];

const CALLS = [
  (value) => new Die(value),
  (value) => new Player(value),
  (value) => new Die({ face: () => value, coin: () => "heads" }).roll(),
  (value) => odds(value),
  (value) => choose(value, "good"),
  (value) => choose(new DiceRoller().view(), value),
  ...["dice", "rolls", "throws", "totals"].map(
    (key) => (value) => odds({ ...new DiceRoller().view(), [key]: value }),
  ),
  ...["players", "turn", "winner"].map((key) => (value) => odds({ ...new UniqueSix().view(), [key]: value })),
  (value) => new Player().keep(value),
  (value) => scriptedChance(value),
  (value) => scriptedChance([value]),
  (value) => scriptedChance([], value),
  (value) => seededChance(value),
  (value) => seededChance("seed", value),
  (value) => new DiceRoller({ players: [{ money: value }, {}] }),
  (value) => new DiceRoller({ dice: value }),
  (value) => new DiceRoller({ rolls: value }),
  (value) => new DiceRoller().decide({ type: "bet", seat: 0, amount: value }),
  (value) => new UniqueSix({ starts: value }),
  ...[DiceRoller, UniqueSix].flatMap((Game) => [
    (value) => new Game(value),
    (value) => new Game({}, value),
    (value) => new Game({ mode: value }),
    (value) => new Game({ players: value }),
    (value) => new Game({ players: [value, {}] }),
    (value) => new Game({ players: [{ name: value }, {}] }),
    (value) => new Game().decide(value),
    (value) => new Game().decide({ type: value, seat: 0 }),
    (value) => new Game().decide({ type: "throw", seat: value }),
    (value) => new Game().apply(value),
    (value) => new Game().apply({ type: "throw", seat: 0, faces: value }),
  ]),
];

test.each(CALLS.map((call) => [String(call), call]))("%s throws nothing but a Refusal", (_, call) => {
  for (const value of NONSENSE) expect(() => call(value)).toThrow(Refusal);
  // `attempt` lets any other error through.
  const isAnswered = fc.property(fc.anything(), (value) => void attempt(() => call(value)));
  fc.assert(isAnswered, { seed: 6, examples: ODDITIES.map((value) => [value]) });
});

test.each([
  [() => new DiceRoller({ players: ["Ann", "Bo"] }), 'a list of objects such as { name: "Ann" }'],
  [() => new UniqueSix({ players: "Al" }), "a list of objects"],
  [() => new UniqueSix(["Ann", "Bo"]), "A setup must be an object, not a list."],
  [() => new DiceRoller(seededChance("seed")), "The setup comes first, and then the chance."],
  [() => new DiceRoller({}, "seed"), "A chance comes from"],
  [() => new Die(seededChance), "A chance comes from"],
  [() => scriptedChance("2,5"), "The faces of a script must be a list."],
])("a likely slip is named, not played with defaults: %s", (slip, message) => {
  expect(slip).toThrow(message);
});

test("any object with face() and coin() is a chance, and what it gives is checked", () => {
  const sixes = { face: () => 6, coin: () => "heads" };
  expect(new Die(sixes).roll()).toBe(6);
  const game = new DiceRoller({ dice: 1, rolls: 1 }, sixes);
  for (const move of [
    { type: "throw", seat: 0 },
    { type: "throw", seat: 1 },
  ])
    game.apply(game.decide(move));
  expect(() => new DiceRoller({}, { ...sixes, face: () => 7 }).decide({ type: "throw", seat: 0 })).toThrow(
    'not "7"',
  );
  expect(game.decide({ type: "flip", seat: 0 }).coin).toBe("heads");
  expect(new UniqueSix({}, sixes).decide({ type: "throw", seat: 0 }).faces).toEqual([6]);
});

test.each([
  { game: "dice-roller" },
  { game: "unique-six" },
  { ...new DiceRoller().view(), rolls: 1e9 },
  { ...new DiceRoller().view(), result: { winner: 2 } },
  { ...new UniqueSix().view(), players: [{ faces: [1, 2, 3, 4, 5, 6] }, { faces: [] }] },
])("odds refuses a view that no game gives: %#", (view) => {
  expect(attempt(() => odds(view)).code).toBe("bad-setup");
});

test.each([
  [DiceRoller, { dice: 1, rolls: 1 }, "betting throwing tied"],
  [DiceRoller, { dice: 1, houseRules: ["rethrow", "double"] }, "betting choosing doubled throwing tied"],
  [UniqueSix, {}, "throwing"],
  [UniqueSix, { players: [{}, {}], houseRules: ["press-on"] }, "throwing"],
  [Race, { players: [{}, {}, {}] }, "throwing"],
  [Race, { players: [{}, {}, {}, {}], houseRules: ["press-on"] }, "throwing"],
])("choose gives a legal move in every phase, and none after the end: %#", (Game, setup, phases) => {
  const seen = new Set();
  for (const level of ["easy", "good", "perfect"]) {
    for (let round = 1; round <= 5; round++) {
      const game = new Game(setup, seededChance("choose", round));
      for (let view = game.view(); view.phase !== "over"; view = game.view()) {
        const move = choose(view, level);
        const [best] = advice(view);
        expect(move.seat).toBe(view.turn);
        expect(["quit", "bet"]).not.toContain(move.type);
        if (level === "perfect" && best) expect(move).toEqual(best.move);
        game.apply(game.decide(move));
        seen.add(view.phase);
      }
      expect(attempt(() => choose(game.view(), level)).code).toBe("over");
    }
  }
  expect([...seen].sort().join(" ")).toBe(phases);
});

test("choose plays at the level that is asked for, and names the levels", () => {
  const game = new DiceRoller({ houseRules: ["rethrow"] });
  game.apply({ type: "throw", seat: 0, faces: [2, 5] });
  expect(choose(game.view(), "easy")).toEqual({ type: "rethrow", seat: 0, dice: [0] });
  expect(choose(game.view(), "perfect")).toEqual({ type: "keep", seat: 0 });
  expect(() => choose(game.view(), "hard")).toThrow('"easy", "good" or "perfect", not "hard"');
});
