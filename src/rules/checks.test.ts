/** The library in the hands of a caller without types. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { DiceRoller, Die, Player, Refusal, scriptedChance, seededChance, UniqueSix } from "../index.ts";
import { attempt } from "./refusal.ts";

const NONSENSE = [-1.5, Number.NaN, 10n, true, Symbol("x"), () => 1, [[Symbol("x")]], Array(2)];
const ODDITIES = [undefined, null, "ab", 2, [], [null, null], { length: 2 }, Object.create(null)];

const CALLS = [
  (value) => new Die(value),
  (value) => new Player(value),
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
