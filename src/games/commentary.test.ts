import { describe, expect, test } from "vitest";
import { FACES, sum } from "../core/types.ts";
import { sureWinner } from "./dice-roller/choices.ts";
import { standing, tell as tellMatch } from "./dice-roller/commentary.ts";
import { DiceRoller } from "./dice-roller/rules.ts";
import { definitionOf } from "./index.ts";
import { rollsTogether, tell as tellRace } from "./unique-six/commentary.ts";
import { UniqueSix } from "./unique-six/rules.ts";

const stakes = (view) => definitionOf(view.game).stakes(view);
const tell = (record, view) => (view.game === "dice-roller" ? tellMatch : tellRace)(record, view);

const players = [{ name: "Ann" }, { name: "Bo" }];
const QUIT = { type: "quit", seat: 0 };
const HEADS = { type: "flip", seat: 0, coin: "heads" };
const bet = (amount) => ({ type: "bet", seat: 0, amount });

/** Plays steps, each a record or the faces of a throw. */
function after(game, steps) {
  let record = null;
  for (const step of steps) {
    record = step.type ? step : { type: "throw", seat: game.view().turn, faces: [step].flat() };
    game.apply(record);
  }
  return { record, view: game.view() };
}

const match = (steps, setup) => after(new DiceRoller({ players, dice: 1, rolls: 1, ...setup }), steps);
const race = (steps, setup) => after(new UniqueSix({ players, ...setup }), steps);
const solo = (steps) => after(new UniqueSix(), steps);

test.each([
  ["The higher total wins 25.", match([])],
  ["Bo is 4 behind, but has one more throw to come.", match([4], { rolls: 3 })],
  ["Bo leads by 2.", match([4, 6], { rolls: 3 })],
  ["Level at 4.", match([4, 4], { rolls: 3 })],
  ["Bo needs 9 to win, 8 to tie.", match([[3, 5]], { dice: 2 })],
  ["Bo needs 6 to tie.", match([6])],
  ["Bo can't catch up.", match([6, 1, 6, 1], { rolls: 3 })],
  ["Ann can't catch up.", match([1, 6, 1, 6], { rolls: 3 })],
  ["Bo wins with any throw.", match([1, 2, 1, 2, 2], { rolls: 3 })],
  ["A tie! Heads, Ann wins. Tails, Bo wins.", match([3, 3])],
  ["Ann wins 25 on heads.", match([3, 3, HEADS])],
  ["Bo wins 25, with 5 against 3.", match([3, 5])],
  ["Bo wins 60, with 5 against 3. The bet drops to 40.", match([bet(60), 3, 5])],
  ["Bo wins 100, with 5 against 3. Bo wins the match!", match([bet(100), 3, 5])],
  ["The match is a draw.", match([6, QUIT])],
  ["Bo wins the match!", match([3, 5, QUIT])],
  ["Bo wins 25, as Ann quit. Bo wins the match!", match([6, QUIT], { mode: "online" })],
  ["You need all six faces.", solo([])],
  ["You need 2, 5 and 6.", solo([1, 4, 3])],
  ["You need only a 2.", solo([1, 4, 3, 5, 6])],
  [
    "Congratulations, you have taken 8 rolls to get one of each number between 1 and 6.",
    solo([1, 4, 3, 1, 5, 6, 3, 2]),
  ],
  ["Bo needs all six faces.", race([1])],
  ["Ann wins in 6 rolls!", race([1, 1, 2, 1, 3, 1, 4, 1, 5, 1, 6])],
  ["The game was quit, so nobody wins.", race([1, QUIT])],
  ["Bo wins, as Ann quit.", race([1, QUIT], { mode: "computer" })],
])("stakes: %s", (sentence, { view }) => {
  expect(stakes(view)).toBe(sentence);
});

test.each([
  ["The bet is 10.", match([bet(10)])],
  ["Ann rolls 2, 5 and 1, for a total of 8.", match([[2, 5, 1]], { dice: 3 })],
  ["Bo rolls 5, for a total of 5.", match([3, 5])],
  ["The coin shows heads.", match([3, 3, HEADS])],
  ["The match is ended.", match([QUIT])],
  ["You roll 4, a new face.", solo([4])],
  ["Ann rolls 4, a repeat.", race([4, 1, 4])],
  ["The game is ended.", race([QUIT])],
])("tell: %s", (sentence, { record, view }) => {
  expect(tell(record, view)).toBe(sentence);
});

test("the standing keeps its numbers in order beside a right-to-left name", () => {
  const { view } = match([], { players: [{ name: "مريم", money: 1000 }, { name: "Bo" }] });
  expect(standing(view)).toBe("مريم\u200e has 1,000, Bo has 100.");
});

test("a race reports the rolls of both together", () => {
  expect(rollsTogether(race([1, 2, 3]).view)).toBe("Both players together took 3 rolls.");
});

describe.each([
  [1, 1],
  [2, 1],
  [3, 1],
  [1, 3],
  [2, 3],
])("in every position with %i dice and %i rolls", (dice, rolls) => {
  let casts = [[]];
  while (casts[0].length < dice) casts = casts.flatMap((cast) => FACES.map((face) => [...cast, face]));

  // Positions with the same lead after as many throws have the same futures, so one stands for all.
  const positions = new Map();
  function explore(throws) {
    const key = `${throws.length}:${sum(throws.map((faces, n) => (n % 2 ? -sum(faces) : sum(faces))))}`;
    if (!positions.has(key)) {
      const { view } = match(throws, { dice, rolls });
      const next = throws.length < 2 * rolls ? casts.map((cast) => explore([...throws, cast])) : null;
      const ends = new Set(next?.flatMap((each) => [...each.ends]) ?? [view.result?.winner ?? "tie"]);
      positions.set(key, { view, next, ends, isLast: throws.length === 2 * rolls - 1 });
    }
    return positions.get(key);
  }
  explore([]);
  const underWay = [...positions.values()].filter(({ view }) => view.phase === "throwing");

  test("a player is called sure just when every ending is theirs", () => {
    for (const { view, ends } of underWay) {
      const sure = ends.size === 1 ? [...ends][0] : null;
      expect(sureWinner(view)).toBe(sure);
      const isAhead = sure !== null && view.totals[sure] > view.totals[1 - sure];
      if (isAhead) expect(stakes(view)).toBe(`${players[1 - sure].name} can't catch up.`);
      else if (sure !== null) expect(stakes(view)).toBe("Bo wins with any throw.");
      else expect(stakes(view)).not.toMatch(/catch up|any throw/);
    }
  });

  test("the last throw needs what it is said to need", () => {
    const open = underWay.filter(({ isLast, ends }) => isLast && ends.size > 1);
    expect(open).toHaveLength(5 * dice + 1);
    for (const { view, next } of open) {
      const least = (end) => Math.min(...casts.filter((_, n) => next[n].ends.has(end)).map(sum));
      const toWin = least(1) === Infinity ? "" : `${least(1)} to win, `;
      expect(stakes(view)).toBe(`Bo needs ${toWin}${least("tie")} to tie.`);
    }
  });
});
