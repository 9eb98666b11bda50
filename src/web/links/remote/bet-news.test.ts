import { expect, test } from "vitest";
import { NO_WISHES } from "../../../referee/lobby.ts";
import { BetNews } from "./bet-news.ts";

const ASKED = { ...NO_WISHES, offer: { seat: 0, amount: 40 } };
const stepOf = (view = {}, record = null) => ({
  header: { id: "m" },
  view: { game: "dice-roller", phase: "betting", bet: 25, betLimit: 100, ...view },
  record,
});

test.each([
  ["agreed while offline", NO_WISHES, { bet: 40 }, "The bet is now 40."],
  ["turned down", NO_WISHES, {}, "The bet stays at 25."],
  [
    "agreed in mid-game",
    { ...NO_WISHES, nextBet: ASKED.offer },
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
  const news = new BetNews(NO_WISHES, stepOf());
  news.hearStatus(NO_WISHES, stepOf({ bet: 7 }));
  news.hearMove(stepOf({ bet: 7, phase: "throwing" }, { type: "throw", seat: 0 }), 1);
  expect(news.text).toBe("The bet is now 7.");
  news.hearMove(stepOf({ bet: 7, phase: "throwing" }, { type: "throw", seat: 1 }), 1);
  expect(news.text).toBeNull();
});

test("a bet that a loss brings down is not haggling", () => {
  const news = new BetNews(NO_WISHES, stepOf());
  const lost = stepOf({ bet: 10, betLimit: 10 }, { type: "throw", seat: 1 });
  news.hearMove(lost, 0);
  news.hearStatus(NO_WISHES, lost);
  expect(news.text).toBeNull();
});
