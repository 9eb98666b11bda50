import { readAmount } from "../../core/amounts.ts";
import { inSentence, readName } from "../../core/names.ts";
import { grouped } from "../../core/text.ts";
import { DICE_CHOICES, MAX_MONEY, ROLL_CHOICES } from "../../games/dice-roller/setup.ts";
import type { DiceRollerFlags, DiceRollerPlan } from "../flags.ts";
import { choose, enter } from "./prompts.ts";

/** Asks for the settings that `given` leaves open. Those of `plan` are the defaults. */
export async function firstWindow(
  { game, setup }: DiceRollerPlan,
  given: DiceRollerFlags,
): Promise<DiceRollerPlan> {
  const players: typeof setup.players = [];
  for (const [seat, usual] of setup.players.entries()) {
    const name = given.players ? usual.name : await askName(seat, usual.name, players[0]?.name);
    const money = given.money ? usual.money : await askMoney(name, usual.money);
    players.push({ name, money });
  }
  const dice = given.dice ? setup.dice : await askNumber("Dice per player", DICE_CHOICES, setup.dice);
  const rolls = given.rolls ? setup.rolls : await askNumber("Rolls per game", ROLL_CHOICES, setup.rolls);
  return { game, setup: { ...setup, players, dice, rolls } };
}

function askName(seat: number, usual: string, otherName?: string): Promise<string> {
  return enter(`${seat === 0 ? "First" : "Second"} player's name`, usual, (typed) =>
    readName(typed, otherName),
  );
}

function askMoney(name: string, usual: number): Promise<number> {
  return enter(`${inSentence(name)}'s money`, grouped(usual), (typed) =>
    readAmount(typed, "Money", MAX_MONEY),
  );
}

function askNumber(message: string, choices: readonly number[], usual: number): Promise<number> {
  return choose(
    message,
    choices.map((value) => ({ value })),
    usual,
  );
}
