import { styleText } from "node:util";
import { nameAt } from "../../../core/game.ts";
import { settledBy, stakes, standing, tell } from "../../../games/dice-roller/commentary.ts";
import { chanceGivenUp } from "../../../games/dice-roller/odds.ts";
import type { MatchSetup } from "../../../games/dice-roller/setup.ts";
import type { DiceRollerRecord, DiceRollerView } from "../../../games/dice-roller/types.ts";
import { SEATS, throwsMade } from "../../../games/dice-roller/types.ts";
import { grouped, listed, percent } from "../../../i18n/formats.ts";
import { announce, say } from "../../attended/screen.ts";
import type { Attended } from "../../game.ts";
import { askExtras, firstWindow, RULE_LINES } from "./first-window.ts";
import { menu } from "./menu.ts";
import { gameHeading, RULE_NAMES } from "./plain.ts";
import { scoreSheet } from "./score-sheet.ts";

export const attended: Attended<MatchSetup, DiceRollerView> = {
  rules: "The higher total wins the bet. A coin settles a tie.",
  firstWindow,
  extras: { label: "House rules, length or the computer", ask: askExtras },
  houseRules: ({ houseRules = [] }) => houseRules.map((rule) => `${RULE_NAMES[rule]}: ${RULE_LINES[rule]}.`),
  menu,
  situation,
  heading: ({ type }, view) => (view.phase === "betting" && type === "throw" ? gameHeading(view) : undefined),
  cast: (record: DiceRollerRecord, { throws }) =>
    record.type === "rethrow" ? { faces: throws[record.seat].at(-1) ?? [], moving: record.dice } : undefined,
  showResult,
};

async function showResult(record: DiceRollerRecord, view: DiceRollerView): Promise<void> {
  if (record.type === "quit") return announce([], stakes(view), standing(view));
  if (record.type === "drop") {
    say(`${tell(record, view)} The chance given up was ${percent(chanceGivenUp(view))}.`);
  } else say(tell(record, view));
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
