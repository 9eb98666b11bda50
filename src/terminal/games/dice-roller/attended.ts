/** Dice Roller with somebody at the keyboard: the settings that are asked for, the menu and the results. */

import { styleText } from "node:util";
import { plainDigits, rangeOf, readAmount } from "../../../core/amounts.ts";
import { nameAt } from "../../../core/game.ts";
import { readFaces } from "../../../core/lists.ts";
import { inSentence, readName } from "../../../core/names.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Face } from "../../../core/types.ts";
import { choicesOf, stakeOf } from "../../../games/dice-roller/choices.ts";
import { RULE_WORDS, settledBy, stakes, standing, tell } from "../../../games/dice-roller/commentary.ts";
import { chanceGivenUp } from "../../../games/dice-roller/odds.ts";
import { DICE_CHOICES, MAX_MONEY, type MatchSetup, ROLL_CHOICES } from "../../../games/dice-roller/setup.ts";
import {
  type DiceRollerRecord,
  type DiceRollerView,
  HOUSE_RULES,
  type HouseRule,
  SEATS,
  scoreOf,
  throwsMade,
  waitingThrow,
} from "../../../games/dice-roller/types.ts";
import { count, grouped, listed, percent } from "../../../i18n/formats.ts";
import { askComputers, choose, enter } from "../../attended/prompts.ts";
import { announce, colouredName, say } from "../../attended/screen.ts";
import type { PlayFlags } from "../../flags.ts";
import type { Attended, Menu, MenuEntry } from "../../game.ts";
import { gameHeading } from "./transcript.ts";

const RULE_LINES: Record<HouseRule, string> = {
  rethrow: "once a game, throw any of your dice again",
  double: "offer twice the stake; the other takes, or drops and pays",
};

/** The lengths of a match on offer. 0 stands for "until ruin". */
const LENGTHS = [0, 5, 10];

export const attended: Attended<MatchSetup, DiceRollerView> = {
  rules: "The higher total wins the bet. A coin settles a tie.",
  firstWindow,
  extras: { label: "House rules, length or the computer", ask: askExtras },
  houseRules: ({ houseRules = [] }) =>
    houseRules.map((rule) => `${RULE_WORDS[rule].name()}: ${RULE_LINES[rule]}.`),
  menu,
  situation,
  heading: ({ type }, view) => (view.phase === "betting" && type === "throw" ? gameHeading(view) : undefined),
  shownDice: (record: DiceRollerRecord, { throws }) =>
    record.type === "rethrow" ? { faces: throws[record.seat].at(-1) ?? [], moving: record.dice } : undefined,
  showResult,
};

function showResult(record: DiceRollerRecord, view: DiceRollerView): void {
  if (record.type === "quit") {
    announce([], stakes(view), standing(view));
    return;
  }
  const givenUp = record.type === "drop" ? ` The chance given up was ${percent(chanceGivenUp(view))}.` : "";
  say(tell(record, view) + givenUp);
  if (settledBy(record, view)) announce(scoreSheet(view), stakes(view));
}

function situation(view: DiceRollerView, chances: string[]): string[] {
  const heading = (roll = ""): string => `${gameHeading(view)}${roll}.  ${styleText("dim", standing(view))}`;
  switch (view.phase) {
    case "throwing":
    case "choosing":
    case "doubled": {
      const roll = Math.floor((throwsMade(view) - (view.waiting ? 1 : 0)) / SEATS.length) + 1;
      return [heading(`, roll ${roll} of ${view.rolls}`), stakes(view), ...chances, ...inHand(view)];
    }
    case "tied":
      return [heading(), stakes(view), ...chances];
    // A settled game's result has already been shown.
    case "betting":
    case "over":
      return [heading()];
  }
}

/** What the house rules have left to each player in this game. */
function inHand(view: DiceRollerView): string[] {
  const { rethrows, stake = view.bet, owner = null } = view;
  const holders = SEATS.filter((seat) => rethrows?.[seat]).map((seat) => nameAt(view, seat));
  return [
    ...(holders.length > 0 ? [`Re-throw in hand: ${listed(holders, "and")}.`] : []),
    ...(owner === null
      ? []
      : [`The stake is ${grouped(stake)}, and only ${nameAt(view, owner)} may double.`]),
  ].map((line) => styleText("dim", line));
}

async function firstWindow(setup: MatchSetup, given: PlayFlags): Promise<MatchSetup> {
  const players: typeof setup.players = [];
  for (const [seat, usual] of setup.players.entries()) {
    const taken = players.map(({ name }) => name);
    const name = given.players ? usual.name : await askName(seat, usual.name, taken);
    const money = given.money ? usual.money : await askMoney(name, usual.money);
    players.push({ ...usual, name, money });
  }
  const dice = given.dice ? setup.dice : await askNumber("Dice per player", DICE_CHOICES, setup.dice);
  const rolls = given.rolls ? setup.rolls : await askNumber("Rolls per game", ROLL_CHOICES, setup.rolls);
  return { ...setup, players, dice, rolls };
}

async function askExtras({
  houseRules: had = [],
  length: was = 0,
  ...setup
}: MatchSetup): Promise<MatchSetup> {
  const sets = [
    { value: [], label: "None" },
    ...HOUSE_RULES.map((rule) => ({ value: [rule], label: RULE_WORDS[rule].name(), hint: RULE_LINES[rule] })),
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
  const options = choices.map((value) => ({ value }));
  return choose(message, options, usual);
}

function menu(view: DiceRollerView): Menu<DiceRollerView> {
  const [stake, doubled] = [stakeOf(view), 2 * stakeOf(view)].map(grouped);
  return {
    throw: { label: `Roll for ${colouredName(view, view.turn)}` },
    double: { label: `Double to ${doubled}`, shortcut: "d" },
    keep: { label: `Keep ${listed(waitingThrow(view), "and")}` },
    rethrow: rethrows(view),
    take: { label: `Take, and play for ${doubled}` },
    // Not "d", or a double that is pressed twice would drop for the other player.
    drop: { label: `Drop, and pay ${stake}`, shortcut: "x" },
    flip: { label: "Flip coin" },
  };
}

/** The lowest die, the lowest two and so on, as no other re-throw is better. Any dice can be typed. */
function rethrows(view: DiceRollerView): MenuEntry[] {
  const faces = waitingThrow(view);
  const lowest = choicesOf(view).flatMap((move) => {
    if (move.type !== "rethrow") return [];
    const picked = faces.filter((_, place) => move.dice.includes(place));
    return { label: `Throw ${listed(picked, "and")} again`, details: { dice: move.dice } };
  });
  const ask = (typed?: string): Promise<object | null> =>
    enter("Faces to throw again, or none to go back", "", (text) => readDice(text, faces), typed);
  return [...lowest, { label: "Pick the dice", shortcut: "digits", hint: "or type their faces", ask }];
}

/** Finds the dice that show these faces, which need no separator: "25". */
function readDice(typed: string, faces: Face[]): { dice: number[] } | null {
  const dice: number[] = [];
  for (const wanted of readFaces(plainDigits(typed).replace(/\d/g, "$& "))) {
    const place = faces.findIndex((face, each) => face === wanted && !dice.includes(each));
    if (place < 0) {
      const cause = faces.includes(wanted) ? `No other die shows ${wanted}` : `No die shows ${wanted}`;
      throw new Refusal("bad-faces", `${cause}: the throw is ${listed(faces, "and")}.`);
    }
    dice.push(place);
  }
  return dice.length > 0 ? { dice: dice.sort((a, b) => a - b) } : null;
}

/** A settled game, with a row for each player. The name comes last, so that its width cannot shift the columns. */
function scoreSheet(view: DiceRollerView): string[] {
  // A game that was dropped may have half a roll.
  const rolls = Array.from({ length: Math.ceil(throwsMade(view) / SEATS.length) }, (_, roll) => roll);
  const titles = [...rolls.map((roll) => `Roll ${roll + 1}`), "Total", "Money"];
  const rows = SEATS.map((seat) => [
    ...rolls.map((roll) => String(scoreOf(view.throws[seat][roll] ?? []) || "–")),
    ...[view.totals[seat], view.players[seat].money].map(grouped),
  ]);
  const width = (column: number): number =>
    Math.max(...[titles, ...rows].map((cells) => cells[column]?.length ?? 0));
  const line = (cells: string[] = []): string =>
    cells.map((cell, column) => cell.padStart(width(column))).join("  ");
  return [
    styleText("dim", line(titles)),
    ...SEATS.map((seat) => `${line(rows[seat])}  ${colouredName(view, seat)}`),
  ];
}
