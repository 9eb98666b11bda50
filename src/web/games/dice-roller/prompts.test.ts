import { expect, test } from "vitest";
import { scriptedChance } from "../../../core/chance.ts";
import { series } from "../../../games/dice-roller/definition.ts";
import { DiceRoller } from "../../../games/dice-roller/rules.ts";
import { reactionOf } from "./moods.ts";
import { lineOf, offerOf, potOf, progress } from "./prompts.ts";

const plain = (text) => text.replace(/[\u2066-\u2069]/g, "");

/** A match with both rules after these moves. A list of places is a re-throw. */
function after(faces, moves, setup = {}) {
  const terms = { players: [{ name: "Ann" }, { name: "Bo" }], houseRules: ["rethrow", "double"], ...setup };
  const game = new DiceRoller(terms, scriptedChance([...faces].map(Number)));
  let record = null;
  for (const move of moves) {
    const kind = Array.isArray(move) ? { type: "rethrow", dice: move } : { type: move };
    record = game.decide({ ...kind, seat: game.view().turn });
    game.apply(record);
  }
  return { view: game.view(), record, report: game.report() };
}

function labels({ view }, isWaiting = false, lifted = []) {
  const { label, second } = offerOf(view, isWaiting, lifted);
  return [label, second?.label].filter(Boolean).map(plain);
}

test("the big button is the usual step, with at most one other beside it", () => {
  expect(labels(after("", []))).toEqual(["Roll for Ann"]);
  expect(labels(after("25", ["throw"]))).toEqual(["Keep 7"]);
  expect(labels(after("25", ["throw"]), false, [0])).toEqual(["Throw the 2 again", "Keep as it is"]);
  expect(labels(after("25", ["throw"]), false, [0, 1])[0]).toBe("Throw both again");
  expect(labels(after("25", ["throw", "keep"]))).toEqual(["Roll for Bo", "Double to 50"]);
  expect(labels(after("25", ["throw", "keep", "double"]))).toEqual(["Take, play for 50", "Drop, pay 25"]);
  expect(labels(after("25", ["throw", "keep", "double", "take"]))).toEqual(["Roll for Bo"]);
});

test("whoever waits is offered nothing, and told what is being decided", () => {
  const doubled = after("25", ["throw", "keep", "double"]);
  expect(labels(doubled, true)).toEqual(["Ann is choosing…"]);
  expect(plain(lineOf(doubled.view, false, []))).toBe("Bo doubles to 50. Take, or drop?");
  expect(plain(lineOf(doubled.view, true, []))).toBe("Ann may take and play for 50, or drop and pay 25.");
  expect(labels(after("25", ["throw", "keep"]), true)).toEqual(["Roll for Bo"]);
});

test.each([
  ["5413", [], "Keeping loses by 5. Tap dice to throw them again."],
  ["2213", [], "Keeping ties, and a coin decides. Tap dice to throw them again."],
  ["5413", [0, 1], "Bo needs 10 to win, 9 to tie."],
  ["5413", [0], "Bo needs 6 to tie."],
  ["5413", [1], "That die is not enough to catch up."],
])("the last throw of %s, with %j lifted, says what is needed", (faces, lifted, line) => {
  const { view } = after(faces, ["throw", "keep", "throw"], { rolls: 1 });
  expect(plain(lineOf(view, false, lifted))).toBe(line);
});

test("a roll lasts until its second throw stands, whoever began", () => {
  const dropped = ["throw", "keep", "double", "drop"];
  const at = (...moves) => progress(after("253412", [...dropped, ...moves], { length: 5 }).view);
  expect(at()).toBe("Game 1 of 5 · settled");
  expect(at("throw", "keep")).toBe("Game 2 of 5 · Roll 1 of 3");
  expect(at("throw", "keep", "throw")).toBe("Game 2 of 5 · Roll 1 of 3");
  expect(at("throw", "keep", "throw", "keep")).toBe("Game 2 of 5 · Roll 2 of 3");
});

test("the pot and the chart of money follow the stake", () => {
  const taken = ["throw", "keep", "double", "take"];
  expect(potOf(after("25", taken).view)).toEqual({ bet: 50, caption: "bet ×2" });
  const { view, report } = after("2566", [...taken, "throw", "keep"], { rolls: 1 });
  expect(potOf(view)).toBeUndefined();
  expect(series(report).gains).toEqual([0, -50]);
});

test.each([
  ["256", ["throw", [0]], ["lucky", undefined]],
  ["254", ["throw", [0]], [undefined, undefined]],
  ["25", ["throw", "keep", "double"], [undefined, "doubling"]],
  ["25", ["throw", "keep", "double", "drop"], ["dropping", undefined]],
])("after %s and %j, the characters' reactions are %j", (faces, moves, reactions) => {
  expect([0, 1].map((seat) => reactionOf(after(faces, moves), seat))).toEqual(reactions);
});
