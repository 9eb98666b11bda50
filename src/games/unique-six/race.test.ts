import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, Refusal } from "../../core/refusal.ts";
import { seededChance } from "../../core/seeded.ts";
import { meanOf } from "../../core/study.ts";
import { MODES, sum } from "../../core/types.ts";
import { odds, Race, UniqueSix } from "../../index.ts";
import { choose } from "./computer.ts";
import { uniqueSix } from "./definition.ts";
import { rollsToSixFaces, rollsToWinRace } from "./distributions.ts";
import { advice, turnsByRuleOfThumb } from "./odds.ts";

const PRESS_ON = { houseRules: ["press-on"] };
const named = (count) => ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].slice(0, count).map((name) => ({ name }));
const quit = (seat) => ({ type: "quit", seat });
const near = (digits) => (number) => expect.closeTo(number, digits);

/** Each step is a face, "stop" or a record. */
function after(seats, setup, steps = []) {
  const game = new Race({ players: named(seats), ...setup });
  let record = null;
  for (const step of steps) {
    const seat = game.view().turn;
    record = step.type
      ? step
      : step === "stop"
        ? { type: step, seat }
        : { type: "throw", seat, faces: [step] };
    game.apply(record);
  }
  return { game, view: game.view(), told: uniqueSix.narrate(record, game.view()) };
}

/** A view with so many faces for each seat, of which the first seat has some at risk. */
function viewOf(counts, atRisk) {
  const faces = (count) => [1, 2, 3, 4, 5].slice(0, count);
  const { view } = after(counts.length, atRisk === undefined ? {} : PRESS_ON);
  const players = counts.map((count, seat) => ({ ...view.players[seat], faces: faces(count) }));
  return { ...view, players, ...(atRisk && { atRisk: faces(atRisk), allowed: ["throw", "stop", "quit"] }) };
}

describe("seats", () => {
  test("each name of the library has its range", () => {
    expect(() => new UniqueSix({ players: named(3) })).toThrow("must be 1 or 2");
    for (const players of [[{}], Array(7).fill({})])
      expect(() => new Race({ players })).toThrow("2, 3, 4, 5 or 6");
    expect([new UniqueSix(), new Race()].map((game) => game.view().players.length)).toEqual([1, 2]);
    expect(() => new Race({ players: [...named(3), { name: "ann" }] })).toThrow("must differ");
  });

  test("a classic view has the keys of the first release", () => {
    expect(Object.keys(after(2, { houseRules: [], mode: "online" }, [1, quit(0)]).view).join(" ")).toBe(
      "game phase allowed players turn last totalRolls winner quitter",
    );
  });

  test("roll in order from the starter, until one has all six", () => {
    const { view, told } = after(4, { starts: 2 }, [
      ...[1, 2, 3, 4, 5].flatMap((face) => Array(4).fill(face)),
      1,
      1,
      6,
    ]);
    expect(view.winner).toBe(0);
    expect(told).toBe(
      "Ann rolls 6, a new face. Ann wins in 6 rolls! All four players together took 23 rolls.",
    );
  });

  test("online, a quitter drops out, and the last one left wins", () => {
    const { game, view, told } = after(4, { mode: "online" }, [1, quit(2), quit(1)]);
    expect(view).toMatchObject({ phase: "throwing", turn: 3, out: [2, 1], quitter: null });
    expect(told).toBe("Bo drops out. Di needs all six faces.");
    expect(odds(view).win).toEqual([odds(viewOf([0, 1])).win[1], 0, 0, odds(viewOf([0, 1])).win[0]]);
    expect(() => game.decide(quit(1))).toThrow("Bo has dropped out");
    game.apply(quit(0));
    expect(game.view()).toMatchObject({ phase: "over", winner: 3, quitter: 0 });
  });

  test.each([
    ["shared", null],
    ["computer", 2],
  ])("a quit in %s mode ends the race, with the winner %j", (mode, winner) => {
    expect(after(3, { mode }, [1, 1, 1, 2, 1, 2, quit(0)]).view).toMatchObject({ phase: "over", winner });
  });
});

describe("press on", () => {
  test("a stop keeps what the turn has won", () => {
    const { view, told } = after(2, PRESS_ON, [5, 2]);
    expect(view).toMatchObject({ turn: 0, atRisk: [2, 5], allowed: ["throw", "stop", "quit"] });
    expect(told).toBe("Ann rolls 2, a new face. Ann can stop and keep 2 and 5, or press on.");
    expect(after(2, PRESS_ON, [5, 2, "stop"]).told).toBe(
      "Ann stops, with 2 faces safe. Bo needs all six faces.",
    );
  });

  test("a repeat loses just that, and every roll counts", () => {
    const { view, told } = after(2, PRESS_ON, [5, "stop", 1, 1, 3, 4, 5]);
    expect(view).toMatchObject({ turn: 1, atRisk: [], last: { lost: [3, 4] } });
    expect(view.players).toMatchObject([
      { faces: [5], rolls: 4 },
      { faces: [], rolls: 2 },
    ]);
    expect(told).toMatch(/^Ann rolls 5, a repeat, and loses 3 and 4\./);
  });

  test("the sixth face wins at once", () => {
    expect(after(3, PRESS_ON, [1, 2, 3, 4, 5, 6]).view).toMatchObject({ winner: 0, atRisk: [], allowed: [] });
  });

  test("a wrong call is refused with its cause", () => {
    expect(() => after(2, PRESS_ON, ["stop"])).toThrow("nothing to keep");
    expect(() => after(2, PRESS_ON, [1, { type: "stop", seat: 1 }])).toThrow("It is Ann's turn.");
    expect(() => after(2, {}, [1, "stop"])).toThrow("must be throw or quit");
    expect(() => new UniqueSix(PRESS_ON)).toThrow("at least two players");
    expect(() => new Race({ houseRules: ["double"] })).toThrow("must be press-on");
  });
});

describe("the mathematics", () => {
  test("has the worked values", () => {
    expect(odds(viewOf([0, 0, 0, 0])).win).toEqual([0.2846859, 0.2599353, 0.2376941, 0.2176846].map(near(7)));
    expect(odds(viewOf([0, 0], 0)).win[0]).toBeCloseTo(0.5253493, 7);
    expect(advice(viewOf([3, 0], 3))).toEqual([
      { move: { type: "throw", seat: 0 }, worth: near(7)(0.5659081) },
      { move: { type: "stop", seat: 0 }, worth: near(7)(0.5510587) },
    ]);
    expect(meanOf(turnsByRuleOfThumb(0, 0))).toBeCloseTo(12.6, 12);
  });

  /** Value iteration, roll by roll, over every state. `stops` is given the worths of stopping and of rolling. */
  function iterate(seats, stops) {
    let states = [[]];
    while (states[0].length < seats) states = states.flatMap((s) => [0, 1, 2, 3, 4, 5].map((n) => [...s, n]));
    const index = (state) => state.reduce((all, count) => all * 6 + count, 0);
    const starts = states.map(() => Array(seats).fill(1 / seats));
    const pass = (held, others) => {
      const next = starts[index([...others, held])];
      return [next.at(-1), ...next.slice(0, -1)];
    };
    const worth = (safe, held, others) => {
      if (held === 6) return [1, ...others.map(() => 0)];
      const [on, bust] = [worth(safe, held + 1, others), pass(safe, others)];
      const roll = on.map((win, seat) => (win * (6 - held) + bust[seat] * held) / 6);
      return held > safe && stops(held, pass(held, others)[0], roll[0]) ? pass(held, others) : roll;
    };
    for (let sweep = 0; sweep < 150; sweep++)
      for (const [a, ...others] of states.toReversed()) starts[index([a, ...others])] = worth(a, a, others);
    return { states, worth };
  }

  test("agrees with value iteration in a classic race of three", () => {
    const { states, worth } = iterate(3, () => true);
    for (const [a, ...others] of states)
      expect(odds(viewOf([a, ...others])).win).toEqual(worth(a, a, others).map(near(12)));
  });

  test.each([
    [2, (_, stop, roll) => stop > roll],
    [3, (held) => held >= 4],
  ])("agrees with value iteration under press on for %i", (seats, stops) => {
    const { states, worth } = iterate(seats, stops);
    for (const [held, ...others] of states) {
      for (let safe = 0; safe <= held; safe++) {
        const view = viewOf([held, ...others], held - safe);
        expect(odds(view).win).toEqual(worth(safe, held, others).map(near(12)));
        if (seats === 2 && held > safe) expect(advice(view)[0].worth).toBeCloseTo(odds(view).win[0], 12);
        else expect(advice(view)).toEqual([]);
      }
    }
  });

  test("gives the winner of six the fewest of their rolls", () => {
    const within = (chances) => sum(chances.slice(0, 9));
    expect(within(rollsToWinRace(6))).toBeCloseTo(1 - (1 - within(rollsToSixFaces())) ** 6, 12);
  });

  test("a beginner is timid, and the others press on to four", () => {
    const choices = (level) =>
      [1, 2, 3, 4, 5].map((held) => choose(viewOf([held, 0, 0], held), level).type[0]).join("");
    expect(["easy", "good", "perfect"].map(choices)).toEqual(["tssss", "tttss", "tttss"]);
  });
});

test("whatever is tried, a refusal changes nothing, the view is true, and the records restore the race", () => {
  const setups = fc.record({
    players: fc.integer({ min: 2, max: 6 }).map(named),
    mode: fc.constantFrom(...MODES),
    houseRules: fc.subarray(["press-on"]),
  });
  const tries = fc.array(fc.tuple(fc.nat(39), fc.nat(5)), { minLength: 40, maxLength: 80 });
  const property = fc.property(setups, fc.string(), tries, (setup, seed, moves) => {
    const [game, twin] = [0, 1].map(() => new Race(setup, seededChance(seed)));
    for (const [kind, anySeat] of moves) {
      const { turn, allowed } = game.view();
      const isTaken = (type) => !attempt(() => game.decide({ type, seat: turn })).code;
      expect(["throw", "stop", "quit"].filter(isTaken)).toEqual(allowed);
      const type = kind === 20 ? "quit" : kind % 4 === 1 ? "stop" : "throw";
      const record = attempt(() => game.decide({ type, seat: kind % 5 ? turn : anySeat }));
      if (!(record instanceof Refusal)) for (const each of [game, twin]) each.apply(record);
      expect(game.view()).toEqual(twin.view());
    }
    expect(sum(odds(game.view()).win)).toBeCloseTo(1, 12);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});
