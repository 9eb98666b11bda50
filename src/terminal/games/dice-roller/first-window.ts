import { rangeOf, readAmount } from "../../../core/amounts.ts";
import { inSentence, readName } from "../../../core/names.ts";
import { DICE_CHOICES, MAX_MONEY, type MatchSetup, ROLL_CHOICES } from "../../../games/dice-roller/setup.ts";
import { HOUSE_RULES, type HouseRule } from "../../../games/dice-roller/types.ts";
import { count, grouped } from "../../../i18n/formats.ts";
import { askComputers } from "../../attended/computers.ts";
import { choose, enter } from "../../attended/prompts.ts";
import { type MatchFlags, RULE_NAMES } from "./plain.ts";

export const RULE_LINES: Record<HouseRule, string> = {
  rethrow: "once a game, throw any of your dice again",
  double: "offer twice the stake; the other takes, or drops and pays",
};

/** No length is 0. */
const LENGTHS = [0, 5, 10];

export async function firstWindow(setup: MatchSetup, given: MatchFlags): Promise<MatchSetup> {
  const players: typeof setup.players = [];
  for (const [seat, usual] of setup.players.entries()) {
    const name = given.players
      ? usual.name
      : await askName(
          seat,
          usual.name,
          players.map(({ name }) => name),
        );
    const money = given.money ? usual.money : await askMoney(name, usual.money);
    players.push({ ...usual, name, money });
  }
  const dice = given.dice ? setup.dice : await askNumber("Dice per player", DICE_CHOICES, setup.dice);
  const rolls = given.rolls ? setup.rolls : await askNumber("Rolls per game", ROLL_CHOICES, setup.rolls);
  return { ...setup, players, dice, rolls };
}

export async function askExtras({
  houseRules: had = [],
  length: was = 0,
  ...setup
}: MatchSetup): Promise<MatchSetup> {
  const sets = [
    { value: [], label: "None" },
    ...HOUSE_RULES.map((rule) => ({ value: [rule], label: RULE_NAMES[rule], hint: RULE_LINES[rule] })),
    { value: [...HOUSE_RULES], label: "Both" },
  ];
  const present = sets.find(({ value }) => value.join() === had.join())?.value;
  const houseRules = await choose<HouseRule[]>("House rules", sets, present);
  const lengths = [...new Set([...LENGTHS, was])].map((value) => ({
    value,
    label: value === 0 ? "Until ruin" : count(value, "game"),
  }));
  const length = await choose("Length of the match", lengths, was);
  return askComputers({
    ...setup,
    ...(houseRules.length > 0 && { houseRules }),
    ...(length > 0 && { length }),
  });
}

function askName(seat: number, usual: string, taken: string[]): Promise<string> {
  return enter(`${seat === 0 ? "First" : "Second"} player's name`, usual, (typed) => readName(typed, taken));
}

function askMoney(name: string, usual: number): Promise<number> {
  return enter(`${inSentence(name)}'s money`, grouped(usual), (typed) =>
    readAmount(typed, rangeOf("Money"), MAX_MONEY),
  );
}

function askNumber(message: string, choices: readonly number[], usual: number): Promise<number> {
  return choose(
    message,
    choices.map((value) => ({ value })),
    usual,
  );
}
