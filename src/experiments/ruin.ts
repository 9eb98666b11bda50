/** The gambler's ruin: whether the poorer player takes all the money. A win is 1, and a loss 0. */
import { plainDigits } from "../core/amounts.ts";
import type { Entrant } from "../core/game.ts";
import { likenesses, nameKey } from "../core/names.ts";
import { Refusal } from "../core/refusal.ts";
import { meanOf } from "../core/study.ts";
import { quote } from "../core/text.ts";
import { matchOdds } from "../games/dice-roller/odds.ts";
import type { DiceRollerPlan } from "../games/dice-roller/setup.ts";
import type { DiceRollerView, Pair } from "../games/dice-roller/types.ts";
import * as say from "../i18n/compiled/experiments.ts";
import type { Experiment } from "./experiment.ts";

const MONEY: Pair<number> = [2, 6];
const OF_100 = 100;

/** Words for a loss and a win, in every language. Initials are left out, as "V" is verloren but also victoria. */
const LOST = `0 lost lose loss perdió perdio perdí perdi perdido perdida pierde derrota verloren verlor niederlage
  输 输了 负 败 失败 خسارة خسر خسرت خاسر خاسرة`;
const WON = `1 won win ganó gano gané gane ganado ganada gana gewonnen gewann sieg
  赢 赢了 胜 胜利 获胜 فوز فاز فازت فزت فائز فائزة ربح ربحت`;
const spellings = new Map(
  [LOST, WON].flatMap((words, outcome) => words.split(/\s+/).map((word) => [word, outcome] as const)),
);

export const ruin: Experiment<DiceRollerView> = {
  id: "ruin",
  trial: "match",
  plan: (pupil) => againstComputer(pupil, MONEY, 1),
  bet: 1,
  outcomeOf: ({ players }) =>
    players.some(({ money }) => money === 0) ? Number(players[0].money > 0) : undefined,
  isWin: Boolean,
  read(typed): number {
    const outcome = spellings.get(plainDigits(typed).trim().normalize().toLowerCase());
    if (outcome === undefined) throw new Refusal("bad-amount", say.wonOrLost({ given: quote(typed) }));
    return outcome;
  },
  spellings,
  csv: { file: "match-winners", column: "winner" },
  exact: matchOdds(MONEY).toReversed(),
  shown: { from: 0, to: 1 },
  figureOf: (counts) => OF_100 * meanOf(counts),
  guesses: { from: 0, to: OF_100, isWhole: true },
  scale: OF_100,
  detail: "paths",
  words: {
    name: say.ruin,
    question: () => say.ruinQuestion({ own: MONEY[0], other: MONEY[1] }),
    task: say.ruinTask,
    axis: say.ruinAxis,
    figure: say.ruinFigure,
    mean: say.ruinFigure,
    example: say.ruinExample,
    outcome: (outcome) => (outcome ? say.won() : say.lost()),
  },
};

/** Dice Roller with one roll a game. The computer takes a name that the pupil does not have. */
export function againstComputer(pupil: Entrant, money: Pair<number>, dice: number): DiceRollerPlan {
  const isTaken = likenesses(pupil.name).includes(nameKey("Bolt"));
  const name = isTaken ? "Hal" : "Bolt";
  const players = [
    { ...pupil, money: money[0] },
    { name, character: "robot", computer: "good" as const, money: money[1] },
  ];
  return { game: "dice-roller", setup: { mode: "computer", players, dice, rolls: 1 } };
}
