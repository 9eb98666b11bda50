import { expect, test } from "vitest";
import { again, BOTH, matchAfter, playedBy } from "../../../test/house-helpers.ts";
import { choicesOf } from "./choices.ts";
import { choicesWith, reasonFor } from "./coach.ts";
import { advice, chanceAfter, odds, worthOf } from "./odds.ts";
import { waitingThrow } from "./types.ts";

/** The first bet of these players is 10. */
const RICH = { players: [{ money: 1000 }, { money: 1000 }] };
const atTen = (steps) => {
  const { view } = matchAfter(RICH, steps);
  return { ...view, bet: 10, stake: view.stake / 25 };
};

test.each([
  [
    [[2, 4]],
    [-3.05, -4.94, -5.39],
    /^Save your one re-throw for later: keeping wins \d+ in 100, and throwing the 2 again only/,
  ],
  [
    [[4, 4], "keep", "double", "take", [1, 1], again([0, 1], [4, 6]), [5, 1]],
    [-0.11, -4.38, -5.29],
    /^This throw is worth your one re-throw: throwing the 1 again/,
  ],
  [
    [[6, 5], "keep", [4, 6], "keep"],
    [1.56, 0.82],
    /^You win 5\d in 100, but a double .* rolling is worth \+1.6 on average, and doubling only \+0.8.$/,
  ],
])("the worked puzzle after %j", (steps, worths, reason) => {
  const view = atTen(steps);
  expect(choicesWith(view).map(({ worth }) => worth)).toEqual(
    worths.map((worth) => expect.closeTo(worth, 2)),
  );
  expect(reasonFor(view)).toMatch(reason);
});

test("dice with equal faces are alike, and a choice that the solver does not list is shown too", () => {
  const chosenIn = (faces) => choicesWith(atTen([faces]), { type: "rethrow", seat: 0, dice: [1] });
  expect(chosenIn([1, 1])).toHaveLength(3);
  expect(chosenIn([1, 6]).at(-1)).toMatchObject({ faces: [6], isChosen: true, isBest: false });
});

test("every figure and every claim of a reason is true, in thousands of positions", () => {
  const kinds = new Set();
  let checked = 0;
  for (let match = 0; match < 60; match++) {
    const picks = Array.from({ length: 120 }, (_, n) => (n * n + match * n) % 7);
    const setup = {
      ...RICH,
      houseRules: [BOTH, BOTH, ["rethrow"], ["double"]][match % 4],
      dice: 1 + (match % 3),
      length: 20,
    };
    for (const view of playedBy(setup, `coach ${match}`, picks).views) {
      for (const chosen of choicesOf(view)) {
        const reason = reasonFor(view, chosen)
          .replaceAll("−", "-")
          .replace(/(\d),(\d{3})/g, "$1$2");
        kinds.add(reason.replace(/-?\+?[\d.]*\d/g, "#").slice(0, 32));
        expectTrue(reason, view, chosen);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(3000);
  expect(kinds.size).toBeGreaterThanOrEqual(12);
});

function expectTrue(reason, view, chosen) {
  const [best, next] = advice(view);
  const other =
    worthOf(view, chosen) < best.worth - 1e-9
      ? chosen
      : best.move.type === "rethrow"
        ? { type: "keep" }
        : next.move;
  const near = (text, value, within = 0.0501) =>
    expect(Math.abs(Number(text) - value), reason).toBeLessThanOrEqual(within);
  if (/about the same/.test(reason)) return near(best.worth, worthOf(view, other), 1e-4);

  const [, lost, saved] = /must drop, which costs (\d+)\..* is worth (\S+) on average/.exec(reason) ?? [];
  if (lost) {
    expect([other.type, view.houseRules.includes("double")]).toEqual(["keep", true]);
    near(-lost, worthOf(view, other), 1e-6);
    return near(saved, best.worth);
  }

  const [, wins] = /win (?:only )?(\d+) in 100/.exec(reason) ?? [];
  if (wins) near(wins, 100 * odds(view).win[view.turn], 1);
  const [, better, worse] = /wins (\d+) in 100, .* only (\d+)\.$/.exec(reason) ?? [];
  if (better) {
    near(better, 100 * chanceAfter(view, best.move), 1);
    near(worse, 100 * chanceAfter(view, other), 1);
    expect(Number(better)).toBeGreaterThan(Number(worse));
  }
  const [, first, more, less] =
    /(keeping|throwing|rolling|doubling)[^:]* is worth (\S+) on average, .* (\S+)\.$/.exec(reason) ?? [];
  if (more) {
    expect(first).toBe(
      { keep: "keeping", rethrow: "throwing", throw: "rolling", double: "doubling" }[best.move.type],
    );
    near(more, best.worth);
    near(less, worthOf(view, other));
    expect(Number(more)).toBeGreaterThan(Number(less));
  }
  const [, verb, take, drop] =
    /Taking (gains|costs) (\S+) on average, and dropping \w+ (\d+)/.exec(reason) ?? [];
  if (take) {
    near(verb === "gains" ? take : -take, worthOf(view, { type: "take" }));
    expect([Number(drop), /dropping just/.test(reason)]).toEqual([view.stake, best.move.type === "drop"]);
  }
  expect(better ?? more ?? take, reason).toBeDefined();

  const isLast = view.throws[view.turn].length === view.rolls;
  if (/for later/.test(reason)) expect([best.move.type, isLast]).toEqual(["keep", false]);
  if (/last throw/.test(reason)) expect([best.move.type, isLast]).toEqual(["rethrow", true]);
  if (/could be lower/.test(reason))
    expect(
      other.dice.some((place) => waitingThrow(view)[place] > 1),
      reason,
    ).toBe(true);
  const [lead, throwsAhead] = [view.totals, view.throws.map(({ length }) => length)].map((pair) =>
    Math.sign(pair[view.turn] - pair[1 - view.turn]),
  );
  if (/You are behind/.test(reason)) expect([lead, throwsAhead]).toEqual([-1, -1]);
  if (/You are ahead/.test(reason)) expect([lead, throwsAhead]).toEqual([1, 1]);
  if (/later double/.test(reason)) expect(view.houseRules).toContain("double");
  if (/should give up/.test(reason)) expect(best.worth).toBe(view.stake);
  if (/double back/.test(reason)) expect(4 * view.stake, reason).toBeLessThanOrEqual(view.betLimit);
}
