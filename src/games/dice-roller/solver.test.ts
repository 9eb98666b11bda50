import fc from "fast-check";
import { expect, test } from "vitest";
import { again, BOTH, matchAfter } from "../../../test/house-helpers.ts";
import { attempt } from "../../core/refusal.ts";
import { FACES, sum } from "../../core/types.ts";
import { advice, DiceRoller, odds } from "../../index.ts";
import { batches } from "../../table/simulation.ts";
import { Tally } from "../../table/tally.ts";
import { choose } from "./computer.ts";
import { chanceAfter, chanceGivenUp, worthOf } from "./odds.ts";
import { HOUSE_RULES } from "./types.ts";

const toSevenPlaces = (number) => expect.closeTo(number, 7);
const inBets = (view) => advice(view).map(({ move, worth }) => [move.type, worth / 25]);
const mean = (numbers) => sum(numbers) / numbers.length;

test("the worked values of re-throw", () => {
  const { views } = matchAfter({ houseRules: ["rethrow"] }, [[2, 5]]);
  expect(odds(views[0]).win[0]).toEqual(toSevenPlaces(0.4949384));
  expect(advice(views[0])).toEqual([]);
  expect(advice(views[1]).map(({ move }) => [move, chanceAfter(views[1], move)])).toEqual([
    [{ type: "keep", seat: 0 }, toSevenPlaces(0.4673581)],
    [{ type: "rethrow", seat: 0, dice: [0] }, toSevenPlaces(0.4251224)],
    [{ type: "rethrow", seat: 0, dice: [0, 1] }, toSevenPlaces(0.3324117)],
  ]);
});

test("the worked values of double", () => {
  const leadingBy = (lead, ...more) =>
    matchAfter({ houseRules: ["double"] }, [[1 + lead, 3], [1, 3], [4, 4], [4, 4], ...more]).view;
  expect(inBets(leadingBy(2))).toEqual([
    ["double", toSevenPlaces(0.7361111)],
    ["throw", toSevenPlaces(0.3680556)],
  ]);
  expect(inBets(leadingBy(2, "double"))[0][0]).toBe("take");
  expect(inBets(leadingBy(5))).toEqual([
    ["double", 1],
    ["throw", toSevenPlaces(0.8487654)],
  ]);
  expect(inBets(leadingBy(5, "double"))).toEqual([
    ["drop", -1],
    ["take", toSevenPlaces(-1.6975309)],
  ]);
  for (const view of [leadingBy(5, "double"), leadingBy(5, "double", "drop")]) {
    expect(chanceGivenUp(view)).toEqual(toSevenPlaces((1 - 0.8487654) / 2));
  }
});

test("the worked value of both rules", () => {
  expect(worthOf(matchAfter({}).view, { type: "throw", seat: 0 }) / 25).toEqual(toSevenPlaces(-0.0384594));
});

test.each([
  // Every house rule is on here, so that one which the solver does not know fails.
  [
    { dice: 2, rolls: 3, houseRules: HOUSE_RULES },
    [[4, 3], "keep", [3, 3], "keep", [5, 5], "keep", [2, 4], "keep"],
  ],
  [{ dice: 2, rolls: 1, houseRules: BOTH }, []],
  [{ dice: 3, rolls: 1, houseRules: ["rethrow"] }, [[3, 4, 4], "keep"]],
  [{ dice: 1, rolls: 3, houseRules: BOTH }, []],
  [{ dice: 1, rolls: 3, houseRules: ["rethrow"] }, []],
  [{ dice: 1, rolls: 3, houseRules: ["double"] }, [{ type: "bet", amount: 1 }, 1, "double", "drop", 3]],
])(
  "agrees with trying every move of %j after %j",
  (setup, opening) => {
    const castsOf = (dice) =>
      dice === 0 ? [[]] : castsOf(dice - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));
    const places = [...Array(setup.dice).keys()];
    const subsets = Array.from({ length: 2 ** setup.dice - 1 }, (_, n) =>
      places.filter((place) => (n + 1) & (1 << place)),
    );
    const known = new Map();
    let worst = 0;

    /** Like `matchAfter`, but with no view between the moves, which would take most of the time. */
    function viewAfter(records) {
      const game = new DiceRoller(setup);
      for (const record of records) game.apply(record);
      return game.view();
    }

    /** A's expected gain, and the chance of a tie, under the best play. */
    function explore(steps) {
      const view = viewAfter(steps);
      const { result, phase, turn, throws, totals, allowed } = view;
      if (result) return [(result.winner ? -1 : 1) * (result.stake ?? result.bet), 0];
      if (phase === "tied") return [0, 1];
      const waiting = view.waiting && throws[turn].at(-1);
      const key = [
        phase,
        throws.flat().length,
        totals[0] - totals[1],
        waiting,
        view.rethrows,
        view.stake,
        view.owner,
      ].join();
      if (known.has(key)) return known.get(key);

      const moves = allowed
        .filter((type) => type !== "quit" && type !== "bet")
        .flatMap((type) =>
          type === "rethrow"
            ? subsets.toSorted((a, b) => a.length - b.length).map((dice) => ({ type, dice }))
            : { type },
        );
      const options = moves.map((move) => {
        const dice = move.type === "throw" ? setup.dice : (move.dice?.length ?? 0);
        // The order of the faces changes nothing, so one order is played: the lowest die last.
        const alike = new Map();
        const ends = castsOf(dice).map((cast) => {
          const sorted = cast.toSorted();
          const faces = [...sorted.slice(1), ...sorted.slice(0, 1)];
          const name = faces.join();
          if (!alike.has(name)) alike.set(name, explore([...steps, { ...move, seat: turn, faces }]));
          return alike.get(name);
        });
        const [gain, tie] = [0, 1].map((column) => mean(ends.map((end) => end[column])));
        const worth = turn ? -gain : gain;
        worst = Math.max(worst, Math.abs(worthOf(view, move) - worth));
        return { gain, tie, worth };
      });
      const most = Math.max(...options.map(({ worth }) => worth));
      const { gain, tie } = options.find(({ worth }) => worth > most - 1e-11);
      if (options.length > 1) worst = Math.max(worst, Math.abs(advice(view)[0].worth - most));
      if (!view.stake)
        worst = Math.max(
          worst,
          Math.abs(odds(view).win[0] - (1 + gain / 25) / 2),
          Math.abs(odds(view).tie - tie),
        );
      known.set(key, [gain, tie]);
      return [gain, tie];
    }
    explore(matchAfter(setup, opening).moves);
    expect(known.size).toBeGreaterThan(50);
    expect(worst).toBeLessThan(1e-11);
  },
  30_000,
);

test("among equal choices, the quiet one comes first", () => {
  const { views } = matchAfter({ dice: 1 }, [1, again([0], [1]), 6, "keep", 1, 6, "keep", 1, 1]);
  expect(inBets(views.at(-2))).toEqual([
    ["throw", 1],
    ["double", 1],
  ]);
  expect(inBets(views.at(-1))).toEqual([
    ["keep", 1],
    ["rethrow", 1],
  ]);
});

test("a game that is quit in the middle of a choice keeps its odds", () => {
  for (const steps of [[[2, 5]], [[2, 5], "keep", "double"]]) {
    const { views } = matchAfter({}, [...steps, "quit"]);
    expect(odds(views.at(-1))).toEqual(odds(views.at(-2)));
  }
});

test("a damaged view gets numbers or a refusal", () => {
  const { views } = matchAfter({}, [[2, 5], "keep", "double", "take", [1, 1]]);
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, 0, 1, 1e9, true, "choosing", "doubled", ["double"]),
  );
  const damage = fc.property(
    fc.constantFrom(...views),
    fc.constantFrom(...Object.keys(views[0])),
    values,
    (view, key, value) => {
      const given = { ...view, [key]: value };
      const answer = attempt(() => [...advice(given).map(({ worth }) => worth), ...odds(given).win]);
      expect(answer.code === "bad-setup" || answer.every(Number.isFinite)).toBe(true);
    },
  );
  fc.assert(damage, { seed: 6, numRuns: 3000 });
  expect(() => advice()).toThrow("advice takes a view");
});

test.each([
  ["easy", 0.25, 0.5],
  ["good", 0.03, 0.15],
])(
  "perfect play gains from %s between %d and %d bets a game",
  (computer, least, most) => {
    const players = [
      { name: "Ann", money: 1000 },
      { name: "Bo", money: 1000, computer },
    ];
    const setup = {
      mode: "computer",
      players,
      dice: 2,
      rolls: 3,
      houseRules: BOTH,
      seed: "levels",
      round: 1,
    };
    const tally = new Tally(2);
    for (const batch of batches({ plan: { game: "dice-roller", setup }, bet: 10, games: 2 }, 2000))
      tally.add(batch);
    expect(tally.meanGain / 20).toBeGreaterThan(least);
    expect(tally.meanGain / 20).toBeLessThan(most);
  },
  30_000,
);

test("easy throws its ones and twos again at once, and always takes", () => {
  expect(choose(matchAfter({ dice: 3 }, [[2, 3, 1]]).view, "easy").dice).toEqual([0, 2]);
  const { view } = matchAfter({}, [[1, 1], "keep", [6, 6], "keep", [1, 1], "keep", "double"]);
  expect(["easy", "good", "perfect"].map((level) => choose(view, level).type)).toEqual([
    "take",
    "drop",
    "drop",
  ]);
});
