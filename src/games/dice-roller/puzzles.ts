/** Puzzles: positions from ordinary play in which the best choice is neither a toss-up nor obvious. */

import { type Chance, secureChance } from "../../core/chance.ts";
import { seededChance } from "../../core/seeded.ts";
import { sum } from "../../core/types.ts";
import { choicesOf, stakeOf } from "./choices.ts";
import { TOPICS, type Topic, topicOf } from "./coach.ts";
import { choose } from "./computer.ts";
import { advice } from "./odds.ts";
import { DiceRoller } from "./rules.ts";
import { type DiceRollerMove, type DiceRollerView, other, throwsMade, waitingThrow } from "./types.ts";

const SETUP = {
  players: [
    { name: "A", money: 1000 },
    { name: "B", money: 1000 },
  ],
  dice: 2,
  rolls: 3,
  houseRules: ["rethrow", "double"],
} as const;
const BET = 10;
/** By how many stakes the best choice beats the next. */
const MARGIN = { least: 0.03, most: 0.3 };
/** Each of the many re-throws belongs to one day of a cycle this long, so that none comes twice in a month. */
const CYCLE_DAYS = 32;
/** Doubles are few, about 170, so this many of the commonest take turns, two a day. It must be prime. */
const DOUBLES = 73;
const DAY_MS = 86_400_000;

/** The five of a day such as "2026-12-25", the clearest first. They follow from the date alone. */
export function puzzlesOf(day: string): DiceRollerView[] {
  const number = Math.abs(Date.parse(day) / DAY_MS);
  return [...rethrowsOf(number), ...doublesOf(number)].sort((a, b) => marginOf(b) - marginOf(a));
}

function rethrowsOf(day: number): DiceRollerView[] {
  const isToday = (view: DiceRollerView): boolean =>
    topicOf(view) === "rethrow" && positionNumber(view) % CYCLE_DAYS === day % CYCLE_DAYS;
  // The usual step is best in only a third of all puzzles. Preferring keeps among six makes it half.
  return firstPuzzles(6, seededChance("re-throws", day + 1), isToday)
    .sort((a, b) => Number(isUsualBest(b)) - Number(isUsualBest(a)))
    .slice(0, 3);
}

let doubles: DiceRollerView[] | undefined;

function doublesOf(day: number): DiceRollerView[] {
  doubles ??= firstPuzzles(DOUBLES, seededChance("doubles"), (view) => topicOf(view) !== "rethrow").sort(
    (a, b) => positionNumber(a) - positionNumber(b),
  );
  // Neighbours in this order can be much alike, so the turns step through it by a stride.
  return [2 * day, 2 * day + 1].map((turn) => doubles?.[(turn * 37) % DOUBLES] as DiceRollerView);
}

/** Another puzzle, in which the usual step is as likely to be best as not. */
export function randomPuzzle(topic: Topic, chance: Chance = secureChance()): DiceRollerView {
  const isUsual = chance.coin() === "heads";
  return firstPuzzles(
    1,
    chance,
    (view) => topicOf(view) === topic && isUsualBest(view) === isUsual,
  )[0] as DiceRollerView;
}

/** Picks a kind to practise, the more often the more of its answers were wrong. One that was not tried counts as half right. */
export function nextTopic(marks: Record<Topic, readonly boolean[]>, random = Math.random()): Topic {
  const weights = TOPICS.map(
    (topic) => (marks[topic].filter((isBest) => !isBest).length + 1) / (marks[topic].length + 2),
  );
  return TOPICS.find((_, at) => random * sum(weights) < sum(weights.slice(0, at + 1))) ?? "rethrow";
}

/** Plays until it has met so many different puzzles that are wanted. */
function firstPuzzles(
  count: number,
  chance: Chance,
  isWanted: (view: DiceRollerView) => boolean,
): DiceRollerView[] {
  const found: DiceRollerView[] = [];
  const seen = new Set<number>();
  for (const view of ordinaryPlay(chance)) {
    const position = positionNumber(view);
    if (!seen.has(position) && isWanted(view) && isPuzzle(view)) found.push(view);
    if (found.length === count) break;
    seen.add(position);
  }
  return found;
}

/** Every choice of endless first games between good players, and at each turn the double that could be offered. */
function* ordinaryPlay(chance: Chance): Generator<DiceRollerView> {
  for (;;) {
    const game = new DiceRoller(SETUP, chance);
    game.apply({ type: "bet", seat: 0, amount: BET });
    for (let view = game.view(); !view.result && view.phase !== "tied"; view = game.view()) {
      if (choicesOf(view).length > 0) yield view;
      if (view.allowed.includes("double"))
        yield { ...view, phase: "doubled", turn: other(view.turn), allowed: ["take", "drop", "quit"] };
      const move: DiceRollerMove = choose(view, "good") ?? { type: "throw", seat: view.turn };
      game.apply(game.decide(move));
    }
  }
}

function isPuzzle(view: DiceRollerView): boolean {
  const margin = marginOf(view);
  return margin >= MARGIN.least && margin <= MARGIN.most;
}

function marginOf(view: DiceRollerView): number {
  const [best, next] = advice(view);
  return best && next ? (best.worth - next.worth) / stakeOf(view) : 0;
}

/** The usual step is to keep, to roll or to take. */
function isUsualBest(view: DiceRollerView): boolean {
  return advice(view)[0]?.move.type === choicesOf(view)[0]?.type;
}

/** Equal for positions that pose the same question, however they were reached. Otherwise it is as good as random. */
export function positionNumber(view: DiceRollerView): number {
  const { totals, turn, rethrows = [false, false], owner = null } = view;
  const facts = [
    Number(view.phase === "doubled"),
    throwsMade(view),
    totals[turn] - totals[other(turn)],
    Number(rethrows[turn]),
    Number(rethrows[other(turn)]),
    Number(owner === turn) - Number(owner === other(turn)),
    ...waitingThrow(view).toSorted(),
  ];
  // FNV-1a, whose high bits are its best.
  return facts.reduce((hash, fact) => Math.imul(hash ^ (fact + 64), 0x01000193), 0x811c9dc5) >>> 8;
}
