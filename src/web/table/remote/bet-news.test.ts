import { expect, test } from "vitest";
import { diceRoller } from "../../../games/dice-roller/definition.ts";
import { noWishes } from "../../../online/table/lobby.ts";
import { BetNews } from "./bet-news.ts";

const ASKED = { ...noWishes(2), offer: { seat: 0, amount: 40 } };
const stepOf = (view = {}, record = null) => ({
  header: { id: "m" },
  definition: diceRoller,
  view: { players: [], phase: "betting", bet: 25, betLimit: 100, ...view },
  record,
});

test.each([
  ["agreed while offline", noWishes(2), { bet: 40 }, "The bet is now 40."],
  ["turned down", noWishes(2), {}, "The bet stays at 25."],
  [
    "agreed in mid-game",
    { ...noWishes(2), nextBet: ASKED.offer },
    { phase: "throwing" },
    "The bet is 40 from the next game on.",
  ],
  ["unanswered", ASKED, {}, null],
])("a raise that is %s", (_, wishes, view, text) => {
  const news = new BetNews(ASKED, stepOf());
  news.hearStatus(wishes, stepOf(view));
  expect(news.text).toBe(text);
});

test("a bet that is lowered and thrown at once is news until the other player throws", () => {
  const news = new BetNews(noWishes(2), stepOf());
  news.hearStatus(noWishes(2), stepOf({ bet: 7 }));
  news.hearMove(stepOf({ bet: 7, phase: "throwing" }, { type: "throw", seat: 0 }), 1);
  expect(news.text).toBe("The bet is now 7.");
  news.hearMove(stepOf({ bet: 7, phase: "throwing" }, { type: "throw", seat: 1 }), 1);
  expect(news.text).toBeNull();
});

test("a bet that a loss brings down is not haggling", () => {
  const news = new BetNews(noWishes(2), stepOf());
  const lost = stepOf({ bet: 10, betLimit: 10 }, { type: "throw", seat: 1 });
  news.hearMove(lost, 0);
  news.hearStatus(noWishes(2), lost);
  expect(news.text).toBeNull();
});

test("a raise that is turned down in mid-game is about the next game, and gives way to a double", () => {
  const playing = { bet: 8, stake: 16, phase: "throwing" };
  const news = new BetNews(ASKED, stepOf(playing));
  news.hearStatus(noWishes(2), stepOf(playing));
  expect(news.text).toBe("The next game's bet stays at 8.");
  news.hearMove(stepOf({ ...playing, phase: "doubled" }, { type: "double", seat: 0 }), 1);
  expect(news.text).toBeNull();
});
