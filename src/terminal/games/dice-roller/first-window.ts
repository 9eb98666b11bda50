import { rangeOf, readAmount } from "../../../core/amounts.ts";
import { inSentence, readName } from "../../../core/names.ts";
import { DICE_CHOICES, MAX_MONEY, type MatchSetup, ROLL_CHOICES } from "../../../games/dice-roller/setup.ts";
import { grouped } from "../../../messages/formats.ts";
import { choose, enter } from "../../attended/prompts.ts";
import type { MatchFlags } from "./plain.ts";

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
    players.push({ name, money });
  }
  const dice = given.dice ? setup.dice : await askNumber("Dice per player", DICE_CHOICES, setup.dice);
  const rolls = given.rolls ? setup.rolls : await askNumber("Rolls per game", ROLL_CHOICES, setup.rolls);
  return { ...setup, players, dice, rolls };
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
